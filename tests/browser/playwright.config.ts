import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { launchOptions } from '#tools/browser';

// Workers read this file again, and inherit the variables that the main process set.
process.env.ARCADE_TEST_RUN ??= String(process.pid);

// Playwright would bury the reason in a stack trace.
function launchOptionsOrExit() {
  try {
    return launchOptions();
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
}

// Each of these keeps to one worker for about a minute, so they go first.
const unsplit = '{kit,guides,live-reload,offline}.spec.ts';

export default defineConfig({
  testDir: '..',
  projects: [{ testMatch: unsplit }, { testMatch: '*.spec.ts', testIgnore: unsplit }],
  globalSetup: './global-setup.ts',
  outputDir: `../../test-results/${process.env.ARCADE_TEST_RUN}`,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  fullyParallel: true,
  workers: Math.min(availableParallelism(), 4),
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: process.env.ARCADE_TEST_URL,
    viewport: { width: 1280, height: 720 },
    // A worker would answer requests that tests want to see or to fail.
    serviceWorkers: 'block',
    launchOptions: launchOptionsOrExit(),
  },
});
