// Builds all that the package ships: the game in dist, and the command and the engine with its types in lib.
// Everything is bundled, as npm loses the dependencies of a package that it installs globally from a git URL.
import './install.js';
import './unlink-clone.js';

// Only there once the install above has run.
const { build } = await import('vite');
const { bundle } = await import('./bundle.js');

await build({ logLevel: 'error' });
await bundle(
  { engine: 'src/engine/index.ts', serve: 'src/cli/serve.ts' },
  { license: { fileName: 'licenses.md' }, outDir: 'lib', entryFileNames: '[name].js' },
);

await import('./package-types.js');
