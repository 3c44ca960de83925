import { expect, test } from 'vitest';
import { applyAction, ENTRIES, entryOf, scenarioGame, TRACKS } from '../../../../src/engine/app';
import { drawing, PRINTED, rule, times, zed } from '../kit';

/** Each way of naming a track finds a different one here. */
const BOARD = {
  units: {
    a: zed('forest-6'),
    b: zed('forest-6'),
    c: zed('highway-6'),
    d: zed('suburbs-6'),
    e: zed('tunnel-6'),
  },
  markers: { 'forest-1': ['chaos'], 'mountain-1': ['chaos'], 'highway-1': times(2, 'chaos'), 'tunnel-1': ['chaos'] },
};
const FOUND = { 'most-zeds': 'forest', 'fewest-zeds': 'mountain', 'most-chaos': 'highway', 'least-chaos': 'suburbs' };

test('the game holds the 44 Story cards', () => {
  const ids = ENTRIES.filter(({ kind, module }) => kind === 'story' && !module).map(({ id }) => id);
  expect(ids.toSorted()).toEqual(PRINTED.stories.map(({ id }) => id).toSorted());
  expect(ids).toHaveLength(44);
});

test.each([...PRINTED.stories, ...PRINTED.expansions.stories])(
  '$id names the track $track, and is kept or not as printed',
  (card) => {
    const { id, title, level, track, keep } = card;
    const entry = entryOf('story', id);
    expect(entry).toMatchObject({ title, level, label: keep ? 'Keep card' : 'Story card' });
    expect(entry.facts.some(([label]) => label === 'When')).toBe(keep);
    expect(entry.keep).toBe(keep);

    const position = { ...BOARD, events: ['survivors-or-super-zed'], stories: [id, { track: 'forest' }] };
    let { state } = applyAction(scenarioGame({ setup: { level: 5, modules: ['expansion-1'] }, position }), {
      type: 'end-phase',
    });
    if (track === 'choice') expect(state.decision.options).toEqual(TRACKS);
    while (state.decision) ({ state } = applyAction(state, { type: 'choose', option: state.decision.options.at(-1) }));
    const named = track === 'choice' ? 'tunnel' : (FOUND[track] ?? track);
    expect(state.world.units.find((unit) => unit.id === 'vip-survivors').at).toBe(`${named}-start`);
    expect([state.world.hand, state.world.storyDiscard]).toEqual(keep ? [[id], []] : [[], [id]]);
  },
);

rule('a Story card that names the tunnel, where there is none, lets the players choose', {
  ...drawing({ track: 'tunnel' }, { choose: ['tunnel', 'suburbs'] }),
  at: { 'vip-survivors': 'suburbs-start' },
});

rule('an empty Story deck is refilled from the discards, without the cards in the hand', {
  ...drawing('adrenaline', {}),
  stories: [],
  hand: ['bulldozer'],
  storyDiscard: PRINTED.stories.filter(({ id, level }) => level <= 2 && id !== 'bulldozer').map(({ id }) => id),
  seed: 3,
  check({ state: { world } }) {
    expect(world.stories).toHaveLength(16);
    expect(world.stories).not.toContain('bulldozer');
    expect(world.hand.length + world.storyDiscard.length).toBe(2);
  },
});
