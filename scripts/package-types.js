// Writes the engine's types to lib/types, complete in themselves.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { normalizePath } from 'vite';

const TYPES = 'lib/types';
const ZOD = join(TYPES, 'zod');
const declarationsIn = (folder) => readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.d.ts'));

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.engine.json'], { stdio: [0, 2, 2] });

const additions = [];
for (const file of declarationsIn(TYPES)) {
  const path = join(TYPES, file);
  const zod = `./${normalizePath(relative(dirname(path), ZOD))}/mini/index`;
  const types = readFileSync(path, 'utf8').replace(/(?<=['"])zod\/mini(?=['"])/g, zod);
  // Node's own module resolution wants the extension that the sources leave out.
  writeFileSync(path, types.replace(/(?<=['"])\.\.?\/[\w./-]+(?=['"])/g, '$&.js'));
  if (types.includes('declare module')) additions.push(`import './${normalizePath(file).replace('.d.ts', '.js')}';\n`);
}
// What the modules add to the core's types only counts if something imports it.
appendFileSync(join(TYPES, 'index.d.ts'), additions.join(''));

const zodTypes = declarationsIn('node_modules/zod').filter((file) => !/^v3|classic/.test(file));
for (const file of ['LICENSE', ...zodTypes]) cpSync(join('node_modules/zod', file), join(ZOD, file));
