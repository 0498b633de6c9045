import { defineConfig } from '@playwright/test';
import { launchOptions, PHONE } from './support/browser';

export default defineConfig({
  projects: [
    { name: 'app', testMatch: '*.spec.ts', grepInvert: /@sweep/ },
    { name: 'sweeps', testMatch: '*.spec.ts', grep: /@sweep/ },
    { name: 'engines', testMatch: 'engines/*.check.ts' },
  ],
  outputDir: '../../.cache/test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // These run against the real clock on shared machines. A test that needs its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  // Filling the offline cache for every test would double the run; the tests of that turn it back on.
  use: { ...PHONE, launchOptions, serviceWorkers: 'block', actionTimeout: 15_000 },
});
