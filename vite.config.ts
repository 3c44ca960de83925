import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { eagerCompile } from './scripts/eager-compile.js';
import { iconSprite } from './scripts/icon-sprite.js';
import { licences } from './scripts/licences.js';
import { offline } from './scripts/offline.js';

/** These touch no store and no page, so they can share one load of the engine. */
const PURE_TESTS = 'tests/{engine,advisor,cli}/**/*.test.ts';

export default defineConfig({
  base: './',
  plugins: [react(), iconSprite(), eagerCompile(), licences(), offline()],
  // The oldest browsers that the README names.
  build: { target: ['safari16', 'chrome111', 'firefox126'] },
  test: {
    testTimeout: 120_000,
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'pure', include: [PURE_TESTS], isolate: false } },
      {
        extends: true,
        test: {
          name: 'app',
          include: ['tests/**/*.test.{ts,tsx}'],
          exclude: [PURE_TESTS],
          setupFiles: 'tests/ui/setup.ts',
        },
      },
    ],
  },
});
