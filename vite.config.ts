import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { iconSprite } from './scripts/icon-sprite.js';
import { offline } from './scripts/offline.js';

export default defineConfig({
  base: './',
  plugins: [react(), iconSprite(), offline()],
  // The oldest browsers that the README names.
  build: { target: ['safari16', 'chrome111', 'firefox126'] },
  test: { include: ['tests/**/*.test.{ts,tsx}'], testTimeout: 120_000, maxWorkers: '100%' },
});
