import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { NIGHTS } from '../../src/campaign/nights/all-nights';
import { nightGame } from '../../src/campaign/nights/night';
import { lastWords } from '../../src/campaign/nights/passages';
import { chanceOf, directPath, randomAction, scenarioGame, viewOf } from '../../src/engine/app';
import { THE_GAME } from '../../src/learn/rulebook/chapters/town';
import { passagesOf } from '../../src/ui/table/ending/passages';

/** The world at the end of a game that begins with these actions and goes on at random. */
function playOut(start, seed, opening = []) {
  const table = directPath(start);
  const chance = chanceOf(seed);
  for (const action of opening) table.act(action);
  while (!table.world.ending) table.act(randomAction(table, chance));
  return table.world;
}

const living = (world, ...roles) =>
  world.units.filter(({ role, at }) => roles.includes(role) && !['gone', 'cemetery'].includes(at));
const inCamp = (world) => world.units.filter(({ at }) => at === 'camp').length;
const chaos = (world) =>
  Object.values(world.markers)
    .flat()
    .filter((marker) => marker === 'chaos').length;
const fell = (world) => ['town-center', 'chaos-pool'].includes(world.ending.goal);
const won = (world) => world.ending.outcome === 'won';
const dawned = (world) => !fell(world) && world.events.length === 0;
const saved = (world) => world.mission.past?.saved.length ?? 0;

/** What some words claim, read off the world itself. */
const CLAIMS = [
  [/sun comes up|sunrise|[Mm]orning finds|the morning|[Dd]awn finds|By dawn|sees the dawn|sun clears|sun rise/, dawned],
  [/[Bb]efore (the sun|dawn)|falls|is gone|no town left|gave way/, fell],
  [/reach Town Center/, (w) => w.ending.goal === 'town-center'],
  [/ghost town/, (w) => w.ending.goal === 'chaos-pool'],
  [/in their hundreds|Camp is full/, (w) => won(w) && inCamp(w) >= 3],
  [/Camp (stands|is) empty/, (w) => inCamp(w) === 0],
  [/in the Camp/, (w) => inCamp(w) > 0],
  [/no family is left/, (w) => living(w, 'refugees', 'villagers').length === 0],
  [/families that (still )?live/, (w) => living(w, 'refugees', 'villagers').length > 0],
  [/order on every road/, (w) => chaos(w) === 0],
  [/in ruins/, (w) => chaos(w) > 0],
  [/Little of the county|almost as it stood/, (w) => chaos(w) <= 3],
  [/Much of the county|Ruin follows/, (w) => chaos(w) >= 7],
  [/nearly morning/, (w) => w.events.length <= 2],
  [/but slowly/, (w) => w.round > w.events.length],
  [/last defenders/, (w) => living(w, 'hero', 'heroic', 'special', 'civilians', 'troops').length >= 2],
  [/food enough|full shelves/, (w) => w.supplies >= 9],
  [/shells enough|shoot back/, (w) => w.ammo >= 6],
  [/too little to eat|Both the food/, (w) => w.supplies < 9],
  [/too few shells|Both the food/, (w) => w.ammo < 6],
  [/fever has broken|wards go quiet/, (w) => w.infection <= 3],
  [/fever has not broken|fever unbroken/, (w) => w.infection > 3],
  [/brought in/, (w) => saved(w) > 0],
  [/nobody (from|left to bring home from) Beauxville/, (w) => saved(w) === 0],
  [/Two whistles/, (w) => living(w, 'vehicle').length === 2],
  [/Agee with ink/, (w) => living(w, 'hero').some(({ id, coma }) => id === 'professor-agee' && !coma)],
];

function expectTrue(text, world) {
  const untrue = CLAIMS.filter(([words, holds]) => words.test(text) && !holds(world));
  expect(untrue, text).toEqual([]);
}

test.each(NIGHTS)('$title ends in words that are true', (night) => {
  const { seed, actions } = JSON.parse(readFileSync(`tests/campaign/three-stars/${night.id}.json`, 'utf8'));
  const told = new Set();
  for (let cut = 0; cut <= 15; cut++) {
    const opening = actions.slice(0, Math.round((actions.length * cut) / 15));
    const world = playOut(nightGame(night, { seed }), cut, opening);
    const view = viewOf({ world });
    const text = lastWords(night, view, view.ending);
    expectTrue(text, world);
    told.add(text);
  }
  expect(told.size).toBeGreaterThan(1);
});

function epilogue(world) {
  const view = viewOf({ world });
  return passagesOf(view.ending, view).map(({ text }) => text);
}

test('the epilogue of a game that is lost at random is true', () => {
  for (let seed = 0; seed < 30; seed++) {
    const world = playOut({ level: seed % 6, modules: [], seed }, seed);
    for (const text of epilogue(world)) expectTrue(text, world);
  }
});

test('the epilogue is true of every mix of Chaos, Refugees, defenders and outcome', () => {
  const told = new Set();
  const several = (count, name, unit) => Array.from({ length: count }, (_, index) => [name + index, unit]);
  for (const lost of [false, true])
    for (const ruins of [0, 2, 6, 7, 10])
      for (const [camp, road] of [
        [0, 0],
        [0, 3],
        [1, 4],
        [3, 0],
        [8, 0],
      ])
        for (const fighters of [0, 3]) {
          const units = Object.fromEntries([
            ...several(camp, 'camp', { is: 'refugees', at: 'camp' }),
            ...several(road, 'road', { is: 'villagers', at: 'mountain-4' }),
            ...several(fighters, 'c', { is: 'civilians', at: 'highway-0', strength: [3, 1] }).map(([id, unit], at) => [
              id,
              { ...unit, at: `highway-${at}` },
            ]),
            ...several(Number(lost), 'z', { is: 'zed', at: 'forest-0', strength: [5, 3] }),
          ]);
          const position = {
            units,
            markers: { 'suburbs-3': Array(ruins).fill('chaos') },
            events: [{ zeds: ['forest'] }],
          };
          const table = directPath(scenarioGame({ setup: { level: 2, modules: [], seed: 1 }, position }));
          while (!table.world.ending) table.act(table.decision ? table.legalActions()[0] : { type: 'end-phase' });
          expect(won(table.world)).toBe(!lost);
          for (const text of epilogue(table.world)) {
            expectTrue(text, table.world);
            told.add(text);
          }
        }
  expect(told.size).toBeGreaterThanOrEqual(19);
});

test.each(['end.win', 'end.lose'])('the rule %s covers the goals of a Night', (rule) => {
  expect(THE_GAME.rules.find(({ id }) => id === rule).text.join(' ')).toMatch(/A Night .* goals.* side goal/);
});
