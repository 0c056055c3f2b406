import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Builder, By, type WebDriver } from "selenium-webdriver";
import { freePort } from "./peer.ts";
import { Program } from "./program.ts";

const BROWSERS = {
  WebKit: { command: "WebKitWebDriver", browserName: "MiniBrowser" },
  Firefox: { command: "geckodriver", browserName: "firefox" },
};

/** An installed browser, through WebDriver: Playwright drives only its own builds of these two. */
export class Driven {
  constructor(
    readonly driver: WebDriver,
    private readonly name: string,
  ) {}

  /** Selenium is given a running driver, so it never starts its manager, which downloads and reports. */
  static async run(name: keyof typeof BROWSERS, use: (browser: Driven) => Promise<void>) {
    const { command, browserName } = BROWSERS[name];
    const port = await freePort();
    const program = new Program(command, ["--host=127.0.0.1", `--port=${port}`]);
    const url = `http://127.0.0.1:${port}`;
    let driver: WebDriver | undefined;
    try {
      await expect(() => fetch(`${url}/status`)).toPass({ timeout: 20_000 });
      const builder = new Builder().disableEnvironmentOverrides().usingServer(url);
      driver = await builder.withCapabilities({ browserName }).build();
      await driver.manage().window().setRect({ width: 1280, height: 900 });
      await use(new Driven(driver, name));
    } finally {
      await Promise.allSettled([driver?.quit()]);
      await program.stop();
    }
  }

  /** The text of each match, or else one of its attributes. */
  read(css: string, attribute?: string) {
    const script = (css: string, attribute?: string) =>
      [...document.querySelectorAll<HTMLElement>(css)].map((found) =>
        attribute ? found.getAttribute(attribute) : found.textContent,
      );
    return this.driver.executeScript<string[]>(script, css, attribute);
  }

  async counts(css: string, count: number) {
    await expect.poll(() => this.read(css), css).toHaveLength(count);
  }

  async shows(text: string | RegExp, css = "main") {
    await expect.poll(async () => (await this.read(css)).join()).toMatch(text);
  }

  async says(text: string | RegExp) {
    await this.shows(text, "[role=status]");
  }

  async click(target: string | By) {
    const by = typeof target === "string" ? By.css(target) : target;
    await expect(() => this.driver.findElement(by).click()).toPass({ timeout: 20_000 });
  }

  async press(text: string) {
    const control = "self::a or self::label or self::button[not(@disabled)]";
    await this.click(By.xpath(`//main//*[${control}][normalize-space() = "${text}"]`));
  }

  async type(keys: string) {
    await this.driver.actions().sendKeys(keys).perform();
  }

  async drag(from: string, to: string) {
    const [start, end] = [from, to].map((css) => ({ origin: this.driver.findElement(By.css(css)) }));
    const mouse = this.driver.actions().move(start).press();
    await mouse
      .move({ ...start, x: 9, y: -9 })
      .move(end)
      .release()
      .perform();
  }

  /** Nothing sticks out at the side, in a wide window or in the narrowest that the browser allows. */
  async look(screen: string) {
    for (const width of [360, 1280]) {
      await this.driver.manage().window().setRect({ width, height: 900 });
      const ask = (script: string) => this.driver.executeScript(`return ${script}`);
      await expect.poll(() => ask("innerWidth > 1000")).toBe(width > 1000);
      await expect.poll(() => ask("document.documentElement.scrollWidth <= innerWidth")).toBe(true);
      if (!process.env.SCREENSHOTS) continue;
      const path = `${process.env.SCREENSHOTS}/${this.name}-${screen}-${await ask("innerWidth")}.png`;
      writeFileSync(path, await this.driver.takeScreenshot(), "base64");
    }
  }
}
