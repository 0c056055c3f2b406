// Battleship against the computer, and the review.

import { Battleship, CELLS } from "./support/battleship.ts";
import { expect, test } from "./support/fixtures.ts";

test("the home page starts a game in one click, and a reload grants no extra shot", async ({ page }) => {
  const game = new Battleship(page);
  await page.goto("/");
  // The engine loads while the player takes aim.
  await Promise.all([page.waitForEvent("worker"), game.press("Quick game")]);
  await game.says("Your turn");
  await game.enemy("E5").dblclick();
  await page.reload();
  await game.says(/Your turn.*The computer shot at/);
  await game.enemy("E5").click();
  await page.goBack();
  await page.goForward();
  await game.says("Your turn");
  await expect(game.grid("Enemy waters").getByLabel(", unknown")).toHaveCount(99);
  await expect(game.grid("Your waters").getByLabel(/, (hit|miss)/)).toHaveCount(1);
});

test("the hard level sinks a player who only misses, and then shows its fleet", async ({ page }) => {
  const game = await Battleship.open(page);
  await game.press("Hard");
  await game.press("Play the computer");
  const fleet = await game.computersFleet();
  for (const cell of CELLS.filter((cell) => !fleet.includes(cell))) {
    await game.says(/Your turn|You lost/);
    if (await game.button("Play again").isVisible()) break;
    await game.shootAll([cell]);
  }
  await game.says("You lost");
  await expect(game.grid("Enemy waters").getByLabel(", ship")).toHaveCount(6);
});

test("the heat map and the review give exact chances", async ({ page }) => {
  const game = await Battleship.open(page);
  await game.press("Play the computer");
  await page.getByLabel("Heat map").check();
  await expect(game.enemy("A1")).toHaveAccessibleDescription("3% likely");
  await expect(game.enemy("E5")).toHaveAccessibleDescription("8% likely");
  await game.shootAll(["A1", "E5"]);
  await game.press("Resign");
  await game.press("Yes, resign");
  await game.press("Review");
  await game.shows(/Shot 1 of 2: A1, a (hit|miss)\. It had 3%; the likeliest was D4, with 8%/);
  await expect(game.enemy("A1")).toHaveAccessibleName("A1, unknown");
  await game.press("Next");
  await game.shows("Shot 2 of 2: E5");
  await expect(game.enemy("A1")).toHaveAccessibleName(/A1, (hit|miss)/);
});

test("a second tab that moves takes the game", async ({ page, context }) => {
  const [first, second] = [await Battleship.open(page), new Battleship(await context.newPage())];
  await first.press("Play the computer");
  await second.page.goto("/battleship");
  await second.shootAll(["A1"]);
  await first.warns("open in another tab");
  await second.says("Your turn");
  await first.press("Play here");
  await first.says(/Your turn.*You shot at A1/);
});

test.describe("when the engine does not load", () => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test("the page says so, and tries again", async ({ page, context }) => {
    await context.route("**/engine_loader.js", (route) => route.abort());
    const game = await Battleship.open(page);
    await game.press("Play the computer");
    await game.shootAll(["A1"]);
    await game.warns("The engine did not load");
    await context.unrouteAll();
    await game.press("Try again");
    await game.says(/Your turn.*The computer shot at/);
  });
});
