// Builds all that the package ships: the game in dist, and the command and the engine with its types in lib.
import './install.js';
import './unlink-clone.js';
import { execFileSync } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// Only there once the install above has run.
const { build, normalizePath } = await import('vite');

await build({ logLevel: 'error' });
await build({
  configFile: false,
  logLevel: 'error',
  publicDir: false,
  build: {
    ssr: true,
    outDir: 'lib',
    rolldownOptions: { input: { engine: 'src/engine/index.ts', serve: 'src/cli/serve.ts' } },
  },
});

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.engine.json'], { stdio: [0, 2, 2] });

const additions = [];
for (const file of readdirSync('lib/types', { recursive: true }).filter((name) => name.endsWith('.d.ts'))) {
  const path = join('lib/types', file);
  const types = readFileSync(path, 'utf8');
  // Node's own module resolution wants the extension that the sources leave out.
  writeFileSync(path, types.replace(/(?<=['"])\.\.?\/[\w./-]+(?=['"])/g, '$&.js'));
  if (types.includes('declare module')) additions.push(`import './${normalizePath(file).replace('.d.ts', '.js')}';\n`);
}
// What the modules add to the core's types only counts if something imports it.
appendFileSync('lib/types/index.d.ts', additions.join(''));
