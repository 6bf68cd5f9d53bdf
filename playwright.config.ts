import { defineConfig } from "@playwright/test";
import { findTestBrowser } from "./tools/lib/browsers.ts";

const executablePath = findTestBrowser();

export default defineConfig({
  // `npm test` runs the first, and `npm run test:full` the others. Long tests start before short ones.
  projects: ["paths", "long", "details"].map((name) => ({
    name,
    testDir: `tests/browser/${name}`,
  })),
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
