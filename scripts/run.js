// Runs a command of src/cli from a bundle, where the engine is as fast as in the built game.
// Usage: node scripts/run.js NAME [ARGUMENTS]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle } from './bundle.js';

const [name] = process.argv.splice(2, 1);
const outDir = mkdtempSync(join(tmpdir(), 'rumors-and-rails-'));
process.on('exit', () => rmSync(outDir, { recursive: true }));

await bundle({ [name]: `src/cli/${name}.ts` }, { outDir, entryFileNames: '[name].mjs' });
await import(pathToFileURL(join(outDir, `${name}.mjs`)).href);
