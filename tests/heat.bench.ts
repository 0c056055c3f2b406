// How soon the exact heat map of five ships appears, and the longest task for which input has to wait.

import { Battleship, CELLS } from "./support/battleship.ts";
import { test } from "./support/fixtures.ts";
import { longestTask } from "./support/trace.ts";

for (const misses of [0, 1]) {
  test(`the heat map after ${misses} misses`, async ({ browser, page }) => {
    const game = await Battleship.open(page);
    await game.choose("Standard");
    await Promise.all([page.waitForEvent("worker"), game.press("Play the computer")]);
    const fleet = await game.computersFleet();
    await game.shootAll(CELLS.filter((cell) => !fleet.includes(cell)).slice(0, misses));
    await game.says("Your turn");
    await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
    // From the click to the end of the first frame that has the map.
    const shown = await page.getByLabel("Heat map").evaluate(
      (box: HTMLElement) =>
        new Promise<number>((resolve) => {
          const { startTime } = performance.mark("key");
          const look = () =>
            document.querySelector("[data-heat]")
              ? setTimeout(() => resolve(performance.now() - startTime))
              : requestAnimationFrame(look);
          box.click();
          look();
        }),
    );
    const task = longestTask(await browser.stopTracing());
    console.log(
      `${misses} misses: the map after ${shown.toFixed()} ms, the longest task ${task.toFixed()} ms`,
    );
  });
}
