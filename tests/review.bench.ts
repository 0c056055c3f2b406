// How soon the review of a classic game appears, and the longest task for which input has to wait.

import { test } from "./support/fixtures.ts";
import { Mastermind, wrongGuesses } from "./support/mastermind.ts";
import { longestTask } from "./support/trace.ts";

/** A quick typist, who never stops to think. */
const KEY_MS = 200;

const GAMES = {
  "a usual game": (secret: string) => [...wrongGuesses(secret, 4), secret],
  // The worker has had no time to load.
  "a win at once": (secret: string) => [secret],
  // Guesses that tell little leave the most to search.
  "one guess, eight times": (secret: string) => Array(8).fill(secret === "1111" ? "2222" : "1111"),
};

for (const [name, guessesFor] of Object.entries(GAMES)) {
  test(name, async ({ browser, page, relay }) => {
    const game = await Mastermind.open(page);
    const guesses = guessesFor(relay.secret());
    const watch = await page.evaluateHandle(() => {
      let pressed = 0;
      addEventListener("keydown", (event) => {
        pressed = event.timeStamp;
        performance.mark("key");
      });
      // From the last key to the end of the first frame that has the review.
      const drawn = new Promise<number>((resolve) => {
        const look = () =>
          document.querySelector(".accuracy .ring")
            ? setTimeout(() => resolve(performance.now() - pressed))
            : requestAnimationFrame(look);
        look();
      });
      return { drawn };
    });
    await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
    for (const [row, guess] of guesses.entries()) {
      await page.locator(".status", { hasText: `Guess ${row + 1} of` }).waitFor();
      await page.keyboard.type(`${guess}\n`, { delay: KEY_MS });
    }
    const review = await watch.evaluate(({ drawn }) => drawn);
    const task = longestTask(await browser.stopTracing());
    await game.isReviewed();
    console.log(`${name}: the review after ${review.toFixed()} ms, the longest task ${task.toFixed()} ms`);
  });
}
