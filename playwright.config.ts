import { defineConfig } from '@playwright/test';
import { browserLaunchOptions } from './tools/browser.ts';

const { headless, ...launchOptions } = browserLaunchOptions();

export default defineConfig({
  testDir: 'e2e',
  snapshotPathTemplate: '{testDir}/goldens/{arg}{ext}',
  globalSetup: './tools/e2e-server.ts',
  reporter: [['list'], ['html', { open: 'never' }]],
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  // Software GL takes every core there is while it draws, but loading and ticking take only one.
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: process.env.TC_BASE_URL,
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 1,
    hasTouch: true,
    headless,
    launchOptions,
  },
});
