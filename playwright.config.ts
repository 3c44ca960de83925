import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/find-chromium.js';

const port = Number(process.env.E2E_PORT ?? 4173);

export default defineConfig({
  testDir: 'e2e',
  outputDir: `test-results/${port}`,
  timeout: 180_000,
  workers: 2,
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1180, height: 820 },
    hasTouch: true,
    // Filling the offline cache in every test would slow them all.
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChromium() },
  },
  webServer: {
    command: `npx vite preview --host 127.0.0.1 --port ${port} --strictPort --outDir ${process.env.E2E_DIST ?? 'dist'}`,
    port,
    // The name by which a test reaches this server as a tablet would, without a secure context.
    env: { __VITE_ADDITIONAL_SERVER_ALLOWED_HOSTS: 'tablet.test' },
  },
});
