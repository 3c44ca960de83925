// Most test files load the whole engine afresh. As one bundle it loads and runs many times faster than its sources.
import { resolve } from 'node:path';
import { bundle } from './bundle.js';

const outDir = 'test-results/engine';

/** The part of a test project's config that gives it the bundle. */
export const bundledEngine = {
  alias: [{ find: /^.*\/engine\/app$/, replacement: resolve(outDir, 'app.mjs') }],
  server: { deps: { external: [/engine\/app\.mjs$/] } },
};

export const setup = () =>
  bundle({ app: 'src/engine/app.ts' }, { outDir, entryFileNames: '[name].mjs' }).then(() => {});
