import { expect, test } from 'vitest';
import { NIGHTS } from '../../../src/campaign/nights/all-nights';
import { nightGame } from '../../../src/campaign/nights/night';
import { luckOf } from '../../../src/cli/soak/luck';
import { playOut } from '../../../src/cli/soak/play';
import { dealtAfresh, directPath, nextEventOdds, scenarioGame, scenarioOf, viewOf } from '../../../src/engine/app';
import { after, END, gameWith } from './kit';

const deck = [1, 'rangers-arrive', 2, 2, 'special', 4, 'finale'];
const rumorPool = ['tall-mart', 'code-black', 'mystic-amulet', 'zeds-siren'];
const faceDown = ['forest-2', 'highway-1'];
const dealt = (seed, more = {}) => gameWith({ goals: [{ is: 'dawn' }] }, { seed, deck, rumorPool, faceDown, ...more });
const games = [1, 2, 3, 4, 5, 6].map((seed) => dealt(seed));

function expectAsPlanned(state) {
  const { events, rumors } = state.world;
  const cards = events.map((id) => directPath(state).game.rules.events.get(id));
  const slots = cards.map(({ id, kind, act }) => (id === 'rangers-arrive' ? id : kind === 'normal' ? act : kind));
  expect(slots).toEqual(deck);
  expect(new Set(events).size).toBe(deck.length);
  expect([...rumors.stack, ...Object.keys(rumors.out)].sort()).toEqual(rumorPool.toSorted());
  expect(Object.values(rumors.out)).toEqual(faceDown.map((on) => ({ is: 'hidden', on })));
}

test('the seed deals the deck by its plan, and the rumors from the pool', () => {
  for (const game of games) expectAsPlanned(game);
  expect(dealt(1)).toEqual(games[0]);
  expect(new Set(games.map(({ world }) => `${world.events}`)).size).toBe(games.length);
  expect(new Set(games.map(({ world }) => Object.keys(world.rumors.out)[0])).size).toBeGreaterThan(1);
});

test('neither the view, the odds nor a disguise tells one deal from another', () => {
  const known = (state) => [viewOf(state), nextEventOdds(directPath(state).game), dealtAfresh(state, 99)];
  for (const game of games) {
    expect(known(game)).toEqual(known(games[0]));
    expectAsPlanned(dealtAfresh(games[0], game.world.setup.seed));
  }
});

test('the odds are those of the next slot, without the cards seen', () => {
  const start = dealt(1, { deck: [1, 1] });
  const odds = nextEventOdds(directPath(after(start, END)).game);
  expect(new Set(odds.map(([{ act, kind }]) => `${kind} ${act}`))).toEqual(new Set(['normal 1']));
  expect(odds.map(([{ id }]) => id)).not.toContain(start.world.events[0]);
  expect(odds.map(([{ id }]) => id)).toContain(start.world.events[1]);
});

test('an export has the same deck and rumors, also once the pool is empty', () => {
  for (const game of [games[0], dealt(1, { rumorPool: [], faceDown: [] })]) {
    const { events, rumors } = scenarioGame(scenarioOf(game)).world;
    expect({ events, rumors }).toEqual({ events: game.world.events, rumors: game.world.rumors });
  }
  expect(dealt(1, { rumorPool: [], faceDown: [] }).world.rumors.stack).toEqual([]);
});

test.each([
  [{ deck: Array(40).fill(1) }, /no Event card left for Act 1/],
  [{ deck: [5] }, /position.deck.0/],
  [{ deck: ['picnic'] }, /"picnic"/],
  [{ deck: ['finale', 1] }, /must be the last card/],
  [{ events: [] }, /either "events" or a "deck"/],
  [{ rumorPool: ['tall-mart'] }, /fewer rumors than lie face down/],
  [{ rumorPool: ['gossip'] }, /no rumor "gossip"/],
  [{ faceDown: ['forest-2', 'forest-2'] }, /"forest-2"/],
  [{ faceDown: ['moon'] }, /"moon"/],
  [{ modules: [] }, /not part of this game/],
])('%j is refused with the cause', (position, cause) => {
  expect(() => dealt(1, position)).toThrow(cause);
});

test.each(NIGHTS)('$title survives the soak, saved and loaded at each step', (night) => {
  expect(playOut(nightGame(night, { seed: 5 }), luckOf(5), { twice: true }).world.ending).not.toBeNull();
});
