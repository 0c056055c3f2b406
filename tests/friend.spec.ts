// Battleship between two browsers.

import { Battleship } from "./support/battleship.ts";
import { Cable } from "./support/cable.ts";
import { expect, test } from "./support/fixtures.ts";

test("friends play by link to a verified end, and then a rematch", async ({ page, stranger }) => {
  const ada = await Battleship.open(page);
  const fleet = await ada.cells("ship");
  const bob = await ada.invite(await stranger());
  await bob.beat(ada);
  await bob.shows("Verified: Ada kept to one fleet");
  await ada.shows("Verified: Bob kept to one fleet");
  await expect(ada.grid("Enemy waters").getByLabel(", ship")).toHaveCount(6);
  await expect(bob.enemy(fleet[0])).toHaveAccessibleName(`${fleet[0]}, hit`);

  await ada.press("Rematch");
  await ada.press("Ready");
  await bob.shows("Ada wants a rematch");
  await page.reload();
  await bob.press("Rematch");
  await bob.press("Ready");
  await ada.says("Your turn");
  await ada.beat(bob);
  await bob.shows("Verified: Ada kept to one fleet");
  await ada.press("New game");
  await bob.shows("Ada has left.");
});

const LIES = [
  ["a false reveal", /"salt":"\w+"/, `"salt":"${"0".repeat(32)}"`, "showed another fleet"],
  ["a false answer", /"answer":true/, '"answer":false', "gave a false answer at"],
] as const;

for (const [lie, truth, falsehood, verdict] of LIES) {
  test(`${lie} is caught`, async ({ page, stranger }) => {
    const cable = await Cable.on(page);
    cable.tamper = (message) => message.replace(truth, falsehood);
    const ada = await Battleship.open(page);
    const [ship] = await ada.cells("ship");
    const bob = await ada.invite(await stranger());
    await bob.shootAll([ship]);
    await bob.press("Resign");
    await bob.press("Yes, resign");
    await ada.says("You won: Bob resigned");
    await bob.shows(`Not honest: Ada ${verdict}`);
  });
}

test("only Ready uses up an invitation", async ({ page, stranger, request }) => {
  const ada = await Battleship.open(page);
  await ada.press("Invite a friend");
  await ada.warns("relay serve --lan");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  const link = await page.getByLabel("Invitation link").inputValue();
  expect((await request.get(link)).ok()).toBe(true);
  const late = await Battleship.open(await stranger(), link, "Eve");
  const bob = await Battleship.open(await stranger(), link, "Bob");
  await bob.press("Ready");
  await ada.shows("Enemy waters · Bob");
  await late.press("Ready");
  await late.warns("already taken this invitation");
});

test("a friend who drops out is seen to be away, and comes back by the link", async ({ page, stranger }) => {
  const ada = await Battleship.open(page);
  await ada.press("Invite a friend");
  const link = await page.getByLabel("Invitation link").inputValue();
  const bob = await Battleship.open(await stranger(), link, "Bob");
  await bob.press("Ready");
  await bob.shootAll(["A1"]);
  const again = new Battleship(await bob.page.context().newPage());
  await bob.page.close();
  await ada.warns("Bob is away");
  await ada.shoot("B2");
  await again.page.goto(link);
  await again.says(/Your turn.*Ada shot at B2/);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("two tabs of one browser can be the two friends, and each reloads into its side", async ({
  page,
  context,
}) => {
  const ada = await Battleship.open(page);
  const bob = await ada.invite(await context.newPage());
  await bob.shootAll(["A1"]);
  await Promise.all([ada.page.reload(), bob.page.reload()]);
  await ada.shootAll(["B2"]);
  await bob.says(/Your turn.*Ada shot at B2/);
});
