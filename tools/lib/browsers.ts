import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { attempt, fail, findOnPath, say } from "./shell.ts";

const HEADLESS_SHELL = "chromium-headless-shell";

export function findChromium(): string | undefined {
  const named = process.env.CHROMIUM;
  if (named && !existsSync(named)) fail(`CHROMIUM names ${named}, which does not exist.`);
  return (
    named ||
    findOnPath("chromium", "chromium-browser", "google-chrome") ||
    [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "C:/Program Files/Google/Chrome/Application/chrome.exe",
      chromium.executablePath(),
    ].find(existsSync)
  );
}

/** Chromium without its windows, in which a test takes half the time. `CHROMIUM` overrules it. */
export const findTestBrowser = () =>
  (!process.env.CHROMIUM && findOnPath(HEADLESS_SHELL)) || findChromium();

function installFromDebian(packages: string): boolean {
  const mayInstall = process.getuid?.() === 0 && !!findOnPath("apt-get");
  const apt = `apt-get update -qq && apt-get install -y -qq ${packages}`;
  return mayInstall && attempt(apt, { DEBIAN_FRONTEND: "noninteractive" });
}

export function ensureChromium(): string {
  if (!findChromium()) {
    say("Installing Chromium");
    if (!installFromDebian("chromium fonts-noto-cjk")) attempt("playwright install chromium");
  }
  return findChromium() ?? fail("Chromium is missing. Install it, or name it in CHROMIUM.");
}

export function ensureTestBrowser(): void {
  ensureChromium();
  if (process.env.CHROMIUM || findOnPath(HEADLESS_SHELL) || installFromDebian(HEADLESS_SHELL))
    return;
  console.log(`  Without ${HEADLESS_SHELL} on PATH, the browser tests take twice as long.`);
}

export function launchChromium() {
  return chromium.launch({ executablePath: ensureChromium() });
}

export const findOtherBrowsers = () => ({
  Firefox: findOnPath("firefox-esr", "firefox"),
  WebKit: findOnPath("xvfb-run") && findOnPath("WebKitWebDriver"),
});
