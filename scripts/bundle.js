import { build } from 'vite';

/** Bundles sources for Node, with all their dependencies. `input` maps each bundle's name to its source. */
export const bundle = (input, { entryFileNames, ...options }) =>
  build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    ssr: { noExternal: true },
    // Node inlines more calls when top-level functions stay `const`.
    build: { ...options, ssr: true, rolldownOptions: { input, output: { entryFileNames, topLevelVar: false } } },
  });
