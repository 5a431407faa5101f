import { defineConfig } from '@playwright/test';
import type { Host } from './test/e2e/support/workbench';

export default defineConfig<object, { host: Host }>({
  testDir: 'test/e2e',
  workers: 2,
  retries: 0,
  forbidOnly: true,
  // The specs start real apps, repositories and suites; the limits only catch a hang.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  projects: [
    { name: 'electron', use: { host: 'electron' }, grepInvert: /@browser-only/ },
    { name: 'chromium', use: { host: 'chromium' }, grepInvert: /@desktop-only/ },
  ],
});
