import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { randomPlay } from '../../../e2e/random-play';
import { summarize } from '../../../src/engine/app';
import { sessionAt } from '../../../src/store/history';
import { readFile, readStored } from '../../../src/store/saves/read';
import { canUndo, redone, undone } from '../../../src/store/session';
import { fileOf, moments, opened } from './games';

const FOLDER = 'tests/fixtures/saves';

describe.each(readdirSync(FOLDER, { recursive: true }).filter((name) => name.endsWith('.json')))('%s', (name) => {
  const text = readFileSync(`${FOLDER}/${name}`, 'utf8');
  const file = JSON.parse(text);

  test('opens whole, stored or imported', async () => {
    for (const { save, rolledBack, problem } of [readStored(text), await readFile(new Blob([text]))]) {
      expect({ rolledBack, problem }).toEqual({ rolledBack: false });
      const { round, supplies, ammo, infection, chaosPool, units } = file.snapshot.world;
      expect(save.session).toMatchObject({ names: file.names, actions: file.actions, undone: file.undone });
      expect(save.session.log).toHaveLength(file.log.lines.length);
      expect(save.name).toBe(file.name);
      expect(summarize(save.session.state)).toMatchObject({
        ...{ round, supplies, ammo, infection, chaosPool },
        units: Object.fromEntries(units.map(({ id, at, hits }) => [id, { at, hits }])),
      });
    }
  });

  test('replays every step from its start', () => {
    const session = opened(text);
    const steps = [...file.actions.keys()];
    expect(steps.map((step) => sessionAt(session, step).actions.length)).toEqual(steps);
  });

  test('undoes as far as it could, and redoes', () => {
    const session = opened(text);
    let earlier = session;
    while (canUndo(earlier) && undone(earlier) !== earlier) earlier = undone(earlier);
    expect(earlier.actions).toHaveLength(file.floor.actions);
    while (earlier.actions.length < session.actions.length) earlier = redone(earlier).session;
    // An ending that is played again has today's words.
    const { world } = session.state;
    const ending = world.ending && { ...world.ending, cause: expect.any(String) };
    expect(earlier.state).toEqual({ ...session.state, world: { ...world, ending } });
  });

  test('plays on to an end', () => {
    const { state } = opened(text);
    expect(([...randomPlay(state, 1)].at(-1)?.state ?? state).world.ending).not.toBeNull();
  });
});

describe('after a change to the rules or the content', () => {
  const game = moments({ level: 4, players: 2 }, 3, 60);
  const asking = game.find(({ state }) => state.resolving?.action);
  const resting = game.findLast(({ state }) => !state.decision && !state.world.ending);

  test.each([
    ['another table', ({ world }) => world.ammo++],
    ['another question', ({ asked }) => asked.options.push('gone')],
  ])('an action that now leads to %s is taken back, with notice', (_, change) => {
    const file = fileOf(asking);
    change(file.snapshot);
    const { save, rolledBack } = readStored(JSON.stringify(file));
    expect(rolledBack).toBe(true);
    expect(save.session.state).toEqual({ world: asking.state.resolving.from });
  });

  test('an ending in other words is replayed and undone as before', () => {
    const file = JSON.parse(readFileSync(`${FOLDER}/format-2/own-night-finished.json`, 'utf8'));
    file.snapshot.world.ending.cause = 'The sun is up.';
    const session = opened(JSON.stringify(file));
    expect(sessionAt(session, 45).actions).toHaveLength(45);
    expect(undone(session).actions).toHaveLength(45);
  });

  test.each([
    ['fewer rumors than the box', (world) => world.rumors.stack.pop()],
    ['another Chaos pool', (world) => world.chaosPool++],
    [
      'state that no schema lists',
      (world) => Object.assign(world, { fog: 2 }) && Object.assign(world.units[0], { wet: 1 }),
    ],
  ])('a game with %s opens as it was', async (_, change) => {
    const file = fileOf(resting);
    change(file.snapshot.world);
    const { save } = await readFile(new Blob([JSON.stringify(file)]));
    expect(save.session.state.world).toEqual(file.snapshot.world);
  });
});
