import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { ROOT } from "./program.ts";

/** What one release stored, in tests/released. */
export class Release {
  constructor(private readonly commit: string) {}

  file(name: string) {
    return join(ROOT, "tests/released", this.commit, name);
  }

  json<T>(name: string): T {
    return JSON.parse(readFileSync(this.file(name), "utf8"));
  }

  /** Fills the storage once, so that a reload meets whatever the page has made of it. */
  async restore(page: Page, dump: string, url: string) {
    const stored = this.json<Record<"local" | "session", Record<string, string>>>(`storage/${dump}.json`);
    // Without an icon of its own, the browser would ask the relay for one.
    const blank = { contentType: "text/html", body: '<link rel="icon" href="data:,">' };
    await page.route("**/blank", (route) => route.fulfill(blank), { times: 1 });
    await page.goto("/blank");
    await page.evaluate(({ local, session }) => {
      for (const [key, text] of Object.entries(local)) localStorage.setItem(key, text);
      for (const [key, text] of Object.entries(session)) sessionStorage.setItem(key, text);
    }, stored);
    await page.goto(url);
  }
}

/** Games, wins, streak and longest streak. */
export function figures(...[games, wins, streak, longest]: (number | string)[]) {
  return new RegExp(
    `Games\\s*${games}\\s*Wins\\s*${wins}\\s*Streak\\s*${streak}\\s*Longest streak\\s*${longest}`,
  );
}
