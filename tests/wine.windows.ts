// The Windows binary, under Wine. `npm test` leaves this out.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { Battleship } from "./support/battleship.ts";
import { Mastermind } from "./support/mastermind.ts";
import { Program, TARGET } from "./support/program.ts";

const EXE = join(TARGET, "x86_64-pc-windows-gnu/release/relay.exe");
// Without the overrides, a new prefix offers to download .NET and a browser.
const wine = { WINEPREFIX: join(TARGET, "wine"), WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml=" };
Object.assign(process.env, wine);

const onDriveZ = (path: string) => `Z:${path.replaceAll("/", "\\")}`;
const run = (...words: string[]) => execFileSync("wine", [EXE, ...words], { encoding: "utf8" });

test.beforeAll(() => {
  execFileSync("wineboot", { stdio: "ignore" });
  // Rust takes its randomness from a library that Windows 10 has, and Debian's Wine 8 lacks.
  const library = join(wine.WINEPREFIX, "drive_c/windows/system32/bcryptprimitives.dll");
  const input = `unsigned char SystemFunction036(void *, unsigned long);
    __declspec(dllexport) int ProcessPrng(void *to, unsigned long long n) { return SystemFunction036(to, n); }`;
  const compile = ["-shared", "-xc", "-", "-o", library, "-ladvapi32"];
  if (!existsSync(library)) execFileSync("x86_64-w64-mingw32-gcc", compile, { input });
});

test("it serves both games, plays the bot, and restores a backup", async ({ page }, info) => {
  const [db, copy] = ["games.db", "a copy.db"].map((name) => onDriveZ(info.outputPath(name)));
  const loopback = ["--bind", "127.0.0.1:0", "--peer-bind", "127.0.0.1"];
  const relay = new Program("wine", [EXE, "serve", ...loopback, "--db", db]);
  const bot = new Program("wine", [EXE, "battleship", "bot", "--listen", "127.0.0.1:0"]);
  try {
    const url = await relay.printed(/listening on (\S+)\n/);
    const mastermind = new Mastermind(page);
    await page.goto(await relay.printed(/Open (\S+) /));
    await mastermind.press(page.getByRole("link", { name: "Play Mastermind" }));
    await mastermind.says("Guess 1 of 8");
    await mastermind.guess("1122");

    const battleship = await Battleship.open(page, `${url}/battleship`);
    await battleship.connect(await bot.printed(/Listening on (\S+)\n/));
    await battleship.shootAll(["A1", "B2"]);
    await battleship.resign();
    expect(await bot.printed(/against Ada: (\w+)/)).toBe("won");

    expect(await (await fetch(`${url}/healthz`)).text()).toBe("ok\n");
    expect(run("backup", copy, "--db", db)).toContain("Copied");
    expect(() => run("restore", copy, "--db", db)).toThrow("is in use");
  } finally {
    await Promise.all([relay.stop("SIGINT"), bot.stop("SIGINT")]);
  }
  expect(relay.output).toContain("stopping");
  expect(run("restore", copy, "--db", db)).toContain("is now a copy of");
});

for (const [role, opposite] of [
  ["connect", "listen"],
  ["listen", "connect"],
]) {
  test(`check --${role} --run starts a program through cmd, passes it, and ends it`, async () => {
    const program = `"${onDriveZ(EXE)}" battleship bot --games 0 --${opposite} 127.0.0.1:{port}`;
    const report = run("battleship", "check", `--${role}`, "127.0.0.1:0", "--run", program);
    expect(report).toMatch(/^Pass/m);
    const running = () => execFileSync("ps", ["-eo", "args"], { encoding: "utf8" });
    await expect.poll(running).not.toMatch(/relay\.exe.* bot --games 0/);
  });
}
