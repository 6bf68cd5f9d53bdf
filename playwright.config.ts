import { defineConfig } from "@playwright/test";
import { findTestBrowser } from "./tools/lib/browsers.ts";

const executablePath = findTestBrowser();

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  // One more than two cores, since some tests wait on games in real time.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    actionTimeout: 20_000,
    serviceWorkers: "block",
    launchOptions: executablePath ? { executablePath } : {},
  },
});
