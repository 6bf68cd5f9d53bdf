// Three browsers behind the same few calls.
import { spawn } from "node:child_process";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findChromium, findOtherBrowsers } from "../../../tools/lib/browsers.ts";
import { freePort } from "../../../tools/lib/rooms/server.ts";

const { Firefox, WebKit } = findOtherBrowsers();

async function withPuppeteer(options) {
  const browser = await puppeteer.launch(options);
  const page = await browser.newPage();
  return {
    // Through a blank page, so that an address that differs only in its hash loads anew.
    goto: (url) => page.goto("about:blank").then(() => page.goto(url)),
    run: (task, argument) => page.evaluate(task, argument),
    press: (key) => page.keyboard.press(key),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function withWebDriver() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", WebKit, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    // With no GPU the compositor draws through Mesa's software driver, which now and then crashes.
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  const stop = () => process.kill(-driver.pid);
  const send = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  };
  let session;
  try {
    await expect(() => send("/status", undefined, "GET")).toPass({ timeout: 30_000 });
    session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const act = (type, actions) =>
    send(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  const KEYS = {
    ArrowLeft: "\ue012",
    ArrowUp: "\ue013",
    ArrowRight: "\ue014",
    ArrowDown: "\ue015",
    Enter: "\ue006",
  };
  return {
    goto: (url) =>
      send(`${session}/url`, { url: "about:blank" }).then(() => send(`${session}/url`, { url })),
    run: (task, argument = null) =>
      send(`${session}/execute/sync`, {
        script: `return (${task})(arguments[0])`,
        args: [argument],
      }),
    press: (key) =>
      act(
        "key",
        ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] })),
      ),
    click: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x, y },
        ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
      ]),
    close: () => send(session, undefined, "DELETE").finally(stop),
  };
}

/** How to start each browser, or a falsy value where it is not installed. */
export const BROWSERS = {
  Chromium: () =>
    withPuppeteer({
      executablePath: findChromium(),
      args: process.getuid?.() === 0 ? ["--no-sandbox"] : [],
    }),
  Firefox:
    Firefox &&
    ((preferences) =>
      withPuppeteer({
        browser: "firefox",
        executablePath: Firefox,
        // Automation turns this off, and file:// would then pass where a player's browser fails.
        extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true, ...preferences },
      })),
  WebKit: WebKit && withWebDriver,
};
