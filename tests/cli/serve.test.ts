import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { buildIfStale } from '../../src/cli/serve/build';
import { filesOf, GAME_PATH } from '../../src/cli/serve/files';

let project = '';
const at = (path) => join(project, path);

function write(path, text) {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(at(path), text);
}

function build() {
  write('dist/index.html', 'the game');
  write('dist/assets/table.js', '0123456789');
}

beforeEach(() => {
  project = mkdtempSync(join(tmpdir(), 'my games-'));
  write('src/main.tsx', 'one');
  buildIfStale(project, build);
});
afterEach(() => rmSync(project, { recursive: true, maxRetries: 5 }));

async function listening() {
  const server = createServer(filesOf(at('dist'))).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const { port } = server.address();
  const get = async (path, headers = {}) => {
    const response = await fetch(`http://127.0.0.1:${port}${GAME_PATH}${path.slice(1)}`, { headers });
    return { status: response.status, text: await response.text(), cache: response.headers.get('cache-control') };
  };
  return { port, get };
}

test('only files with a hash in their name are cached for good', async () => {
  const { get } = await listening();
  expect(await get('/')).toEqual({ status: 200, text: 'the game', cache: 'no-cache' });
  expect((await get('/assets/table.js')).cache).toContain('immutable');
});

test('outside its path the server only leads there, and never for good', async () => {
  const { port } = await listening();
  const ask = (path) => fetch(`http://127.0.0.1:${port}${path}`, { redirect: 'manual' });
  for (const path of ['/', '/?from=mail', '/index.html', '/rumors-and-rails']) {
    const { status, headers } = await ask(path);
    expect([status, headers.get('location'), headers.get('cache-control')]).toEqual([302, GAME_PATH, 'no-store']);
  }
  for (const path of ['/assets/table.js', '/rumors-and-rails-2/']) expect((await ask(path)).status).toBe(404);
});

test('the server outlives bad ranges and paths', async () => {
  const { get } = await listening();
  const ranged = (range) => get('/assets/table.js', { range });
  expect(await ranged('bytes=2-4')).toMatchObject({ status: 206, text: '234' });
  expect(await ranged('bytes=-2')).toMatchObject({ status: 206, text: '89' });
  for (const range of ['bytes=5-2', 'bytes=99-']) expect((await ranged(range)).status).toBe(416);
  expect(await ranged('pages')).toMatchObject({ status: 200, text: '0123456789' });
  expect((await get('/%')).status).toBe(404);
});

test('the server follows a build that vanishes and comes back', async () => {
  const { get } = await listening();
  rmSync(at('dist/assets/table.js'));
  expect((await get('/assets/table.js')).status).toBe(404);
  rmSync(at('dist'), { recursive: true });
  expect(await get('/')).toMatchObject({ status: 503, text: expect.stringContaining('no built game') });
  write('dist/index.html', 'a newer and longer game');
  expect((await get('/')).text).toBe('a newer and longer game');
});

test.each([
  ['a source is touched', 0, () => utimesSync(at('src/main.tsx'), 2e9, 2e9)],
  ['a test changes', 0, () => write('tests/new.test.ts', '')],
  ['a source changes', 1, () => write('src/main.tsx', 'two')],
  ['a source goes', 1, () => rmSync(at('src/main.tsx'))],
  ['the dependencies change', 1, () => write('package-lock.json', '{}')],
  ['a built file goes', 1, () => rmSync(at('dist/assets/table.js'))],
])('when %s, two starts build %i times', (_, builds, change) => {
  const counted = vi.fn(build);
  change();
  buildIfStale(project, counted);
  buildIfStale(project, counted);
  expect(counted).toHaveBeenCalledTimes(builds);
});

const TSX = pathToFileURL(resolve('node_modules/tsx/dist/loader.mjs')).href;
const argsOf = (name, words) => ['--import', TSX, resolve(`src/cli/${name}.ts`), ...words];
const run = (name, ...words) =>
  spawnSync(process.execPath, argsOf(name, words), { cwd: project, encoding: 'utf8', timeout: 60_000 });

test.each([[[]], [['--host']]])('start %j serves the game under the name localhost', async (words) => {
  const server = spawn(process.execPath, argsOf('start', [...words, '--port', '0']), { cwd: project });
  try {
    const [address] = /http:\/\/localhost:\d+\/rumors-and-rails\//.exec(`${await once(server.stdout, 'data')}`);
    expect(await (await fetch(address)).text()).toBe('the game');
  } finally {
    server.kill();
    await once(server, 'exit');
  }
});

test('start keeps to the address where players have their games', () => {
  expect(run('start', '--help').stdout).toMatch(/ 5173 unless given.*\n.* localhost unless given/);
});

test('a taken port, a failed build and a missing build are each said in words', async () => {
  const { port } = await listening();
  write('src/main.tsx', 'two');
  write('node_modules/vite/bin/vite.js', 'process.exit(1)');
  for (const [{ status, stderr }, cause] of [
    [run('start', '--host', '127.0.0.1', '--port', `${port}`), `Port ${port} is already in use`],
    [run('start', '--port', '0'), 'could not be built'],
    // Unbundled, the command has no build beside it.
    [run('serve', '--port', '0'), 'no built game'],
  ]) {
    expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  }
});
