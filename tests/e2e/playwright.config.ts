import { defineConfig } from '@playwright/test';
import { launchOptions, PHONE, shellOptions } from './support/browser';

// Drawing frames in software is most of a test's cost; the tests of motion turn it back on.
const use = { launchOptions: shellOptions, reducedMotion: 'reduce' };

export default defineConfig({
  projects: [
    { name: 'app', testMatch: '*.spec.ts', grepInvert: /@sweep|@detail/, use },
    { name: 'details', testMatch: '*.spec.ts', grep: /@detail/, use },
    { name: 'sweeps', testMatch: '*.spec.ts', grep: /@sweep/, use },
    { name: 'live', testMatch: 'live/*.check.ts', timeout: 300_000 },
    { name: 'engines', testMatch: 'engines/*.check.ts' },
  ],
  outputDir: '../../.cache/test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  // Filling the offline cache for every test would double the run; the tests of that turn it back on.
  use: { ...PHONE, launchOptions, serviceWorkers: 'block', actionTimeout: 15_000 },
});
