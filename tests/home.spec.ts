// "Your games", and taking them to another device.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { Battleship } from "./support/battleship.ts";
import { expect, test } from "./support/fixtures.ts";
import { Mastermind, wrongGuesses } from "./support/mastermind.ts";

function listed(page: Page, list: "Your games" | "Recent results") {
  return page.getByRole("list", { name: list }).getByRole("link");
}

async function choose(page: Page, content: string | Buffer) {
  const file = { name: "games.json", mimeType: "application/json", buffer: Buffer.from(content) };
  await page.getByLabel("Import").setInputFiles(file);
}

test("several games are on at once, each with whose turn it is", async ({ page, stranger, relay }) => {
  const mastermind = await Mastermind.open(page);
  await mastermind.guess(...wrongGuesses(relay.secret(), 1));
  const ada = await Battleship.open(page);
  const bob = await ada.invite(await stranger());
  await ada.press("New game");
  await ada.says("Place your ships");
  await page.goBack();
  await ada.shows("Enemy waters · Bob");
  await page.goForward();
  await ada.press("Play the computer");
  await ada.shootAll(["E5"]);
  await ada.says("Your turn");
  await page.goto("/");
  await expect(listed(page, "Your games")).toHaveText([
    /the computer.*1 shot.*Your turn/,
    /Mastermind.*Guess 2 of 8.*Your turn/,
    /against Bob.*Waiting/,
  ]);
  await bob.shootAll(["A1"]);
  await page.reload();
  await listed(page, "Your games")
    .filter({ hasText: /against Bob.*Your turn/ })
    .click();
  await ada.says("Bob shot at A1");
  await page.goBack();
  await listed(page, "Your games").filter({ hasText: "Mastermind" }).click();
  await mastermind.says("Guess 2 of 8");
  await page.goBack();
  await bob.resign();
  await bob.says("You lost");
  await page.reload();
  await expect(listed(page, "Recent results")).toHaveText([/You won: Bob resigned/]);
  await expect(page.getByRole("row", { name: /^Friends 1 1/ })).toBeVisible();
});

test("an export brings games and statistics to another device, once", async ({ page, stranger, relay }) => {
  await (await Mastermind.open(page)).guess(relay.secret());
  const ada = await Battleship.open(page);
  await ada.press("Play the computer");
  await ada.shootAll(await ada.computersFleet());
  await ada.press("New game");
  await ada.invite(await stranger());
  await page.goto("/");
  const download = page.waitForEvent("download");
  await ada.press("Export");
  const file = readFileSync(await (await download).path(), "utf8");

  const other = new Battleship(await stranger());
  await other.page.goto("/");
  for (const [wrong, cause] of [
    ["name,score\n", "not a file of Pegboard's"],
    [file.slice(0, -40), "cut short"],
    [Buffer.alloc(10_000_001), "over 10 MB"],
  ] as const) {
    await choose(other.page, wrong);
    await other.warns(cause);
  }
  expect(await other.page.evaluate(() => localStorage.length)).toBe(0);
  await choose(other.page, file);
  await other.shows("Imported 3 games, 3 of them new");
  // As a Windows editor would save it again.
  await choose(other.page, `\ufeff${JSON.stringify(JSON.parse(file), null, 2).replaceAll("\n", "\r\n")}`);
  await other.shows("Imported 3 games, 0 of them new");
  await expect(other.page.getByRole("row", { name: "Medium 1 1 6 6" })).toBeVisible();
  await listed(other.page, "Your games").click();
  await other.shows("Enemy waters · Bob");
  await other.page.goto("/mastermind");
  await other.shows(/Games\s*1\s*Wins\s*1/);
});
