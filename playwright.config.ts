// The tests that play the built site in an installed browser.
import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.ts';

/** A long test says so in its file's name, or by a tag. */
const SOAK = /\.soak\.spec\.ts|@soak/;

export default defineConfig({
  testDir: 'tests/browser',
  projects: [
    { name: 'browser', grepInvert: SOAK },
    { name: 'soak', grep: SOAK, fullyParallel: true },
  ],
  // One more than two cores can run, since a test spends part of its time waiting for timers.
  workers: 3,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 960, height: 720 },
    serviceWorkers: 'block',
    // A profile's pages share one process, and so the scripts that it has compiled.
    launchOptions: launchOptions('--process-per-site'),
  },
});
