// A pack is one folder and one line in one list. This file is the folder, and the mock is the line.
import { expect, test, vi } from 'vitest';
import { applyAction, createGame, dealtAfresh, ENTRIES, legalActions, summarize, viewOf } from '../../src/engine/app';
import { readStored } from '../../src/store/saves/read';
import { canUndo, newSession, playAction } from '../../src/store/session';
import { fileOf, opened, textOf } from './saves/games';

vi.mock('../../src/engine/packs/all-packs', async (original) => {
  const { shuffled } = await import('../../src/engine/kernel/random');
  const { disclose } = await import('../../src/engine/kernel/report');
  const { entryFor } = await import('../../src/engine/rules/entry');
  const { gain } = await import('../../src/engine/rules/resources');
  const cellar = {
    id: 'cellar',
    title: 'The Cellar',
    chosenIn: 'modules',
    entries: [entryFor('marker', 'Marker', { id: 'crate', title: 'Crate', summary: 'Ammo.', text: 'Ammo.' })],
    state: {
      key: 'cellar',
      schema: (z) => z.looseObject({ crates: z.array(z.int()) }),
      start: ({ world }) => ({ crates: shuffled(world, [1, 2, 3, 4, 5, 6]) }),
      disguise({ world }) {
        world.cellar.crates = shuffled(world, world.cellar.crates.toSorted());
      },
    },
    actions: {
      'open-crate': {
        rule: 'crate',
        fields: {},
        candidates: () => [{ type: 'open-crate' }],
        check: ({ world }) => (world.cellar.crates.length > 0 ? null : { rule: 'crate', message: 'None is left.' }),
        *perform(game) {
          const ammo = game.world.cellar.crates.shift();
          disclose(game, 'crate', `The crate holds ${ammo} Ammo.`);
          gain(game, 'ammo', ammo, 'crate');
        },
        idle: () => true,
      },
    },
    view: { table: ({ world }) => ({ cratesLeft: world.cellar?.crates.length ?? 0 }) },
  };
  return { PACKS: [...(await original()).PACKS, cellar] };
});

const setup = { level: 2, modules: ['cellar'], seed: 1 };
const OPEN = { type: 'open-crate' };

test('a new pack is played, saved and loaded', () => {
  const { session: start } = newSession(setup);
  const [first, ...rest] = start.state.world.cellar.crates;
  expect(legalActions(start.state)).toContainEqual(OPEN);
  const { session } = playAction(start, OPEN);
  expect(summarize(session.state).ammo).toBe(start.state.world.ammo + first);
  expect(canUndo(session)).toBe(false);
  const loaded = opened(textOf(session));
  expect(loaded.state.world.cellar.crates).toEqual(rest);
  expect(viewOf(applyAction(loaded.state, OPEN).state).cratesLeft).toBe(4);
  expect(ENTRIES.map(({ id }) => id)).toContain('crate');
});

test('its schema guards its state', () => {
  const file = fileOf(newSession(setup).session);
  file.snapshot.world.cellar.crates[0] = 'many';
  expect(readStored(JSON.stringify(file)).problem).toMatch(/cellar\.crates\.0/);
});

test('what it hides is disguised', () => {
  const state = createGame(setup);
  const swapped = { world: { ...state.world, cellar: { crates: state.world.cellar.crates.toReversed() } } };
  expect(dealtAfresh(swapped, 9)).toEqual(dealtAfresh(state, 9));
  expect(dealtAfresh(state, 9).world.cellar).not.toEqual(state.world.cellar);
});

test('left out, it draws nothing and takes no action', () => {
  const state = createGame({ ...setup, modules: [] });
  expect(state.world).not.toHaveProperty('cellar');
  expect(applyAction(state, OPEN).refusal.rule).toBe('modules.setup');
});
