// What a long history costs the page.
import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { fileOf, Player, savedGames } from "./support/player.ts";

const LOADS = 15;
const IDLE_MS = 15_000;

test.use({ relayOptions: "--no-rate-limits" });

/** The milliseconds for which the page's main thread is busy during `work`. */
async function busy(page: Page, work: () => Promise<unknown>) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const total = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")
      ?.value ?? Number.NaN;
  const before = await total();
  await work();
  return ((await total()) - before) * 1000;
}

/** From the start of a visit to the frame that has the results and the statistics. */
async function timeToShow(page: Page) {
  await page.goto("/", { waitUntil: "commit" });
  const shown = await page.waitForFunction(
    () => document.querySelectorAll(".games li").length === 10 && performance.now(),
  );
  return Number(await shown.jsonValue());
}

test("home, with 100 games and with 10,000", async ({ stranger, relay }) => {
  const players = [];
  for (const count of [100, 10_000]) {
    const player = new Player(await stranger({ baseURL: relay.url }));
    await player.page.goto("/me");
    await player.import(fileOf(savedGames(count, count)));
    await expect(player.page.getByText(`Imported ${count.toLocaleString("en")} games`)).toBeVisible({
      timeout: 120_000,
    });
    players.push({ count, page: player.page, times: [] as number[] });
  }
  for (let load = 0; load < LOADS; load++) {
    for (const { page, times } of players) {
      times.push(await timeToShow(page));
      await page.waitForLoadState("networkidle");
    }
  }
  for (const { count, page, times } of players) {
    const median = times.sort((a, b) => a - b)[Math.floor(LOADS / 2)];
    const idle = await busy(page, () => page.waitForTimeout(IDLE_MS));
    console.log(
      `${count} games: home in ${median.toFixed()} ms, and busy for ${idle.toFixed(1)} ms of an idle ${IDLE_MS}`,
    );
  }
});

test("a second tab, during an import of 5,000", async ({ page, context }) => {
  const [player, home] = [new Player(page), new Player(await context.newPage())];
  await Promise.all([page.goto("/me"), home.page.goto("/")]);
  await home.shows("Play Mastermind");
  await home.page.evaluate(() => {
    const tasks = Object.assign(window, { longest: 0 });
    let last = performance.now();
    setInterval(() => {
      tasks.longest = Math.max(tasks.longest, performance.now() - last - 10);
      last = performance.now();
    }, 10);
  });
  const began = Date.now();
  const cost = await busy(home.page, async () => {
    await player.import(fileOf(savedGames(5000)));
    await player.shows("Imported 5,000 games");
    await expect(home.listed("Recent results")).toHaveCount(10);
  });
  const longest = await home.page.evaluate(() => Number(Reflect.get(window, "longest")));
  console.log(
    `It took ${Date.now() - began} ms. The second tab was busy for ${cost.toFixed()}, and late by ${longest.toFixed()} at most`,
  );
});
