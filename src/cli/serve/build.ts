import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';

const SOURCES = [
  '{src,public,scripts}/**',
  'index.html',
  'LICENSE',
  'vite.config.ts',
  'tsconfig.json',
  'package{,-lock}.json',
];

/** By content, as a file's time says nothing of a deleted file or an unpacked archive. */
function fingerprint(project: string, patterns: string[]): string {
  const hash = createHash('sha256');
  for (const file of globSync(patterns, { cwd: project }).sort()) {
    hash.update(`\0${file}\0`).update(readFileSync(join(project, file)));
  }
  return hash.digest('hex');
}

function runVite(project: string): void {
  console.error('Building the game...');
  const { status } = spawnSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'error'], {
    cwd: project,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) throw new Error('The game could not be built.');
}

/** Builds, unless `dist` is whole and was made from these very sources. */
export function buildIfStale(project: string, build = runVite): void {
  const path = join(project, 'dist/.built-from');
  const sources = fingerprint(project, SOURCES);
  const stamp = () => `${sources} ${fingerprint(project, ['dist/**'])}`;
  if (existsSync(path) && readFileSync(path, 'utf8') === stamp()) return;
  build(project);
  writeFileSync(path, stamp());
}
