// Starts a browser by WebDriver, since Playwright needs builds of its own for Firefox and WebKit.

import { execFileSync, spawn } from "node:child_process";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { CHROMIUM_ARGUMENTS, chromiumPath } from "./harness.js";

export const BROWSER_NAMES = (process.env.HANOI_BROWSERS ?? "chromium firefox").split(" ");

const firefoxPath = () => execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"]).toString().trim();

/** Each browser's driver, and what is asked of it. */
const BROWSERS = {
  chromium: () => [
    "chromedriver",
    {
      browserName: "chrome",
      "goog:chromeOptions": {
        binary: chromiumPath(),
        args: [...CHROMIUM_ARGUMENTS, "--headless", "--no-sandbox", "--disable-background-networking"],
      },
    },
  ],
  firefox: () => [
    "geckodriver",
    {
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: firefoxPath(),
        prefs: {
          "app.update.enabled": false,
          "toolkit.telemetry.enabled": false,
          "network.captive-portal-service.enabled": false,
        },
      },
    },
  ],
  webkit: () => ["WebKitWebDriver", { browserName: "MiniBrowser" }],
};

export async function drive(name) {
  const [program, capabilities] = BROWSERS[name]();
  const port = await findFreePort();
  const address = `http://127.0.0.1:${port}`;
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  try {
    await waitForServer(address, 60_000);
    const browser = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    await browser.manage().setTimeouts({ script: 120_000 });
    await browser.manage().window().setRect({ width: 1100, height: 700 });
    return { browser, quit: () => browser.quit().finally(() => driver.kill()) };
  } catch (error) {
    driver.kill();
    throw error;
  }
}
