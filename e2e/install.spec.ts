import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import spawn from 'cross-spawn';
import { startGame } from './driver';

const { name, version, bin } = JSON.parse(readFileSync('package.json', 'utf8'));
const SOURCES = [
  'src',
  'scripts',
  'public',
  'docs',
  'index.html',
  'LICENSE',
  'package.json',
  'vite.config.ts',
  'tsconfig.json',
  'tsconfig.engine.json',
];

async function run(cwd: string, command: string, ...words: string[]) {
  const child = spawn(command, words, { cwd });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  if (code !== 0) throw Object.assign(new Error(stdout + stderr), { code, stderr });
  return { stdout };
}

const PROGRAM = `import { applyAction, createGame, type GameState, legalActions, type Scenario, summarize } from '${name}';
const state: GameState = createGame({ level: 2, modules: ['rumors'], seed: 1 });
const stack: string[] | undefined = state.world.rumors?.stack;
// @ts-expect-error
const never = () => createGame({ level: 'two', modules: [] });
// @ts-expect-error
const title: Scenario['title'] = 7;
console.log([applyAction(state, legalActions(state)[0]).ok, summarize(state).round, Array.isArray(stack)].join(' '));
`;

/** Packs a copy, as packing builds anew the folder that the other tests are served from. */
async function packed(folder: string): Promise<string> {
  for (const source of SOURCES) cpSync(source, join(folder, 'source', source), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'source/node_modules'), 'junction');
  await run(join(folder, 'source'), 'npm', 'pack', '--pack-destination', folder);
  return join(folder, `${name}-${version}.tgz`);
}

test('installed in an empty folder, the command serves the game and the engine imports with its types', async ({
  page,
}) => {
  test.slow();
  const folder = mkdtempSync(join(tmpdir(), `${name}-`));
  const home = join(folder, 'my games');
  const command = join(home, 'node_modules/.bin', name);
  let server: ReturnType<typeof spawn>;
  try {
    mkdirSync(home);
    const source = process.env.INSTALL_FROM === 'git' ? `git+${pathToFileURL('.')}` : await packed(folder);
    const allowed = source.startsWith('git+') ? ['--allow-git=all'] : [];
    await run(home, 'npm', 'install', '--prefix', '.', '--no-audit', '--no-fund', ...allowed, source);

    // Not through the command's shim, which on Windows would leave the server running when killed.
    server = spawn('node', [join(home, 'node_modules', name, bin[name]), '--port', '0'], { cwd: folder });
    const [printed] = await once(server.stdout, 'data');
    const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\/\S+/.exec(`${printed}`);
    await startGame(page, { level: 2, modules: ['trains', 'rumors'], seed: 1 }, [], address);
    await expect(page.locator('[data-piece="wh-cargo"]')).toBeVisible();

    await page.goto(`${address}#/credits`);
    const link = await page.getByRole('link', { name: 'The licences' }).getAttribute('href');
    const licences = await (await page.request.get(address + link)).text();
    for (const part of [
      '## react-dom',
      '## zod',
      '## workbox',
      'SIL OPEN FONT LICENSE',
      'game-icons.net',
      'Icons made by Andy Meneely, ',
      'Copyright 2019 The Big Shoulders Project Authors',
    ]) {
      expect(licences).toContain(part);
    }

    expect((await run(home, command, '--version')).stdout).toBe(`${version}\n`);
    expect((await run(home, command, '--help')).stdout).toContain('--host');
    for (const [words, code, cause] of [
      [['--port', port], 1, `Port ${port} is already in use`],
      [['--port', 'eighty'], 2, 'not "eighty"'],
      [['--colour'], 2, '--colour'],
    ]) {
      await expect(run(home, command, ...words)).rejects.toMatchObject({
        code,
        stderr: expect.stringContaining(cause),
      });
    }

    writeFileSync(join(home, 'program.mts'), PROGRAM);
    await run(
      home,
      resolve('node_modules/.bin/tsc'),
      '--strict',
      '--skipLibCheck',
      '--module',
      'nodenext',
      'program.mts',
    );
    expect((await run(home, 'node', 'program.mjs')).stdout).toBe('true 1 true\n');
  } finally {
    server?.kill();
    rmSync(folder, { recursive: true });
  }
});
