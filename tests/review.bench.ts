// How soon the review of a classic game appears, and for how long the page is ever unable to take input.

import { test } from "./support/fixtures.ts";
import { Mastermind, wrongGuesses } from "./support/mastermind.ts";

const GAMES = {
  "a win at once": (secret: string) => [secret],
  "a usual game": (secret: string) => [...wrongGuesses(secret, 4), secret],
  // Guesses that tell little leave the most to search.
  "a loss by one guess, eight times": (secret: string) => Array(8).fill(secret === "1111" ? "2222" : "1111"),
};

for (const [name, guessesFor] of Object.entries(GAMES)) {
  test(name, async ({ page, relay }) => {
    const game = await Mastermind.open(page);
    const guesses = guessesFor(relay.secret());
    const watch = await page.evaluateHandle(() => {
      const times = { pressed: 0, blocked: 0 };
      addEventListener("keydown", (event) => {
        times.pressed = event.timeStamp;
      });
      // A timer is late by as long as any input would be.
      let ticked = performance.now();
      setInterval(() => {
        times.blocked = Math.max(times.blocked, performance.now() - ticked);
        ticked = performance.now();
      });
      const drawn = new Promise<number>((resolve) => {
        const look = () =>
          document.querySelector(".review")
            ? setTimeout(() => resolve(performance.now() - times.pressed))
            : requestAnimationFrame(look);
        look();
      });
      return { times, drawn };
    });
    for (const [row, guess] of guesses.entries()) {
      await page
        .locator(".status")
        .filter({ hasText: `Guess ${row + 1} of` })
        .waitFor();
      await page.keyboard.type(`${guess}\n`);
    }
    const [review, blocked] = await watch.evaluate(async ({ times, drawn }) => [await drawn, times.blocked]);
    await game.shows("All figures are exact");
    console.log(
      `${name}: review after ${review.toFixed()} ms, input blocked for ${blocked.toFixed()} ms at most`,
    );
  });
}
