import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { bundledEngine } from './scripts/bundled-engine.js';
import { cutouts } from './scripts/cutouts.js';
import { eagerCompile } from './scripts/eager-compile.js';
import { iconSprite } from './scripts/icon-sprite.js';
import { lateProse } from './scripts/late-prose.js';
import { licences } from './scripts/licences.js';
import { offline } from './scripts/offline.js';

/** These touch no store and no page, so they can share their modules. */
const [ENGINE_TESTS, PURE_TESTS] = ['tests/engine/**/*.test.ts', 'tests/{advisor,campaign,cli,golden}/**/*.test.ts'];
/** Whole games by the advisor, which `npm run test:long` plays. */
const LONG_TESTS = 'tests/advisor/{claims,following,strength}.test.ts';
/** It adds a pack to the engine's own list. */
const NEW_PACK_TEST = 'tests/store/new-pack.test.ts';

export default defineConfig({
  base: './',
  plugins: [react(), iconSprite(), cutouts(), lateProse(), eagerCompile(), licences(), offline()],
  build: {
    // The oldest browsers that the README names.
    target: ['safari16.4', 'chrome111', 'firefox126'],
    // A list of every later script's imports would sit in the first download, and the service worker keeps them anyway.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, files, { hostType }) => (hostType === 'html' ? files : []),
    },
  },
  test: {
    globalSetup: 'scripts/bundled-engine.js',
    testTimeout: 120_000,
    hookTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'engine', include: [ENGINE_TESTS], isolate: false } },
      {
        extends: true,
        test: { name: 'pure', include: [PURE_TESTS], exclude: [LONG_TESTS], isolate: false, ...bundledEngine },
      },
      { extends: true, test: { name: 'long', include: [LONG_TESTS], testTimeout: 600_000, ...bundledEngine } },
      { extends: true, test: { name: 'new-pack', include: [NEW_PACK_TEST], setupFiles: 'tests/ui/setup.ts' } },
      {
        extends: true,
        test: {
          name: 'app',
          include: ['tests/**/*.test.{ts,tsx}'],
          exclude: [ENGINE_TESTS, PURE_TESTS, NEW_PACK_TEST],
          ...bundledEngine,
          setupFiles: 'tests/ui/setup.ts',
        },
      },
    ],
  },
});
