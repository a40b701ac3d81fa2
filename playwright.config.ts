import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.ts';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  reporter: 'dot',
  expect: { timeout: 10_000 },
  use: {
    launchOptions: launchOptions(),
    locale: 'en-US',
    timezoneId: 'UTC',
    actionTimeout: 15_000,
    // A click waits for its control to stand still. The tests of play turn motion back on.
    contextOptions: { reducedMotion: 'reduce' },
  },
});
