import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const folders = (process.env.PATH ?? "").split(delimiter);
const onPath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => folders.map((folder) => join(folder, name)))
  .find(existsSync);

export default defineConfig({
  forbidOnly: true,
  fullyParallel: true,
  reporter: "list",
  workers: 2,
  // Bounds on a hang, far above what a slow machine needs.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    // It would take requests past `page.route`. The tests that are about it allow it.
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.CHROMIUM ?? onPath },
  },
  projects: [
    { name: "tests", testMatch: "*.spec.ts" },
    { name: "bench", testMatch: "*.bench.ts" },
    { name: "windows", testMatch: "*.windows.ts" },
    { name: "browsers", testMatch: "*.browsers.ts" },
  ],
});
