import { expect, test } from 'vitest';
import { NIGHTS } from '../../src/campaign/nights/all-nights';
import { legalActions, scenarioGame } from '../../src/engine/app';
import { saveOf } from '../../src/store/saves';
import { readStored } from '../../src/store/saves/read';
import { writeSave } from '../../src/store/saves/write';
import { newSession, playAction, sessionFrom } from '../../src/store/session';
import { endingPicture } from '../../src/ui/table/ending/pictures';
import { turningPoints } from '../../src/ui/table/ending/turning-points';
import { recorded } from '../golden/golden';

const pictureOf = (outcome, end, night) =>
  endingPicture({ outcome, epilogue: { end } }, night).match(/([\w-]+)\.svg/)[1];

test('each Night has a picture for a win and one for a loss', () => {
  for (const { id } of NIGHTS) {
    expect([pictureOf('won', 'dawn', id), pictureOf('lost', 'fallen', id)]).toEqual([`${id}-won`, `${id}-lost`]);
  }
});

test.each([
  ['won', 'dawn', 'town-won'],
  ['won', 'early', 'mission-won'],
  ['lost', 'fallen', 'town-lost'],
  ['lost', 'dawn', 'mission-lost'],
  ['lost', 'early', 'mission-lost'],
])('any other game that is %s (%s) shows %s', (outcome, end, picture) => {
  expect(pictureOf(outcome, end)).toBe(picture);
});

/** What each headline claims, checked against the words of its line. */
const CLAIMS = {
  'A Hero falls': /to the Cemetery/,
  'Help comes too late': /devour/,
  'A train is lost': /wreck/,
  'A Super-Zed rises': /^(?!Zeds \d).* appears? at/,
  'Zeds at the door': /one move/,
  'The fever spreads': /^Outbreak/,
  'A loss is mourned': /to the Cemetery/,
  'A Super-Zed falls': /^(?!Zeds \d).* destroyed/,
  'A Hero returns': /goes to/,
  'Brought in': /to the Refugee Camp/,
  'A rumor comes true': /^Rumor revealed/,
  'Help arrives': /arrives at/,
  'Order is restored': /cleared of a Chaos/,
  'A shot that told': /destroyed/,
  'A train reaches a Station': /^(Supplies|Ammo|Infection|Actions)/,
};

function playedLog(name) {
  const { setup, actions } = recorded(name);
  return actions.reduce((session, action) => playAction(session, action).session, newSession(setup, ['Ann']).session)
    .log;
}

test.each(['tour', 'level-5-at-random'])(
  'every line of %s that could be a turning point bears out its headline',
  (name) => {
    const log = playedLog(name);
    const points = log.flatMap((line) => turningPoints([line], 'won'));
    expect(new Set(points.map(({ headline }) => headline)).size).toBeGreaterThan(3);
    for (const { headline, text } of points) expect(text, headline).toMatch(CLAIMS[headline]);

    const told = turningPoints(log, 'lost');
    expect(told).toHaveLength(3);
    expect(told.map(({ round }) => round)).toEqual(told.map(({ round }) => round).sort((a, b) => a - b));
    const foreign = log.map((line) => ({
      ...line,
      text: '?',
      mentions: line.mentions?.map((mention) => ({ ...mention, words: [...mention.words].reverse().join('') })),
    }));
    expect(turningPoints(foreign, 'lost').map(({ headline }) => headline)).toEqual(
      told.map(({ headline }) => headline),
    );
  },
);

const line = (round, type, rule, more) => ({ round, type, rule, text: '', spaces: [], ...more });
const headlines = (log, outcome) => turningPoints(log, outcome).map(({ headline }) => headline);

test('a win leans to its breaks and a loss to its blows, and the setup is no turning point', () => {
  const log = [
    line(0, 'enter', 'setup.heroes', { mentions: [{ words: '', hero: true }] }),
    line(1, 'effect', 'infection.outbreak'),
    line(2, 'sent', 'refugees.arrive', { spaces: ['center', 'camp'] }),
    line(3, 'effect', 'train.destroyed'),
    line(4, 'marker', 'organization.order'),
    line(5, 'card', 'rumor.wait', { card: { kind: 'rumor', id: 'tall-mart' } }),
  ];
  expect(headlines(log, 'won')).toEqual(['Brought in', 'Order is restored', 'A rumor comes true']);
  expect(headlines(log, 'lost')).toEqual(['The fever spreads', 'Brought in', 'A train is lost']);
  expect(headlines(log.slice(0, 1), 'won')).toEqual([]);
});

test('a line saved without its mentions claims no Hero', () => {
  const buried = line(2, 'sent', 'hits.save', { spaces: ['forest-1', 'cemetery'] });
  expect(headlines([buried], 'lost')).toEqual(['A loss is mourned']);
  expect(headlines([{ ...buried, mentions: [{ words: '', hero: true }] }], 'lost')).toEqual(['A Hero falls']);
});

test("a Super-Zed's fall is still a turning point after a save", () => {
  const position = {
    actions: 1,
    ammo: 1,
    units: { 'captain-piazza': { at: 'forest-1' }, berserkers: { at: 'forest-2', hits: 5 } },
  };
  const start = sessionFrom(scenarioGame({ setup: { level: 3, modules: [], seed: 1 }, position, dice: [6, 6] }));
  const shot = legalActions(start.state).find(({ type }) => type === 'shoot');
  const { log } = readStored(writeSave(saveOf(playAction(start, shot).session))).save.session;
  expect(headlines(log, 'won')).toEqual(['A Super-Zed falls']);
});

test.each([
  ['a Zed', 5, [6, 6], ['Won hand to hand']],
  ['the fighter', 0, [1, 1], []],
])('hand to hand, only a foe’s end is a fight won: %s', (_, hits, dice, told) => {
  const units = {
    c: { is: 'civilians', at: 'forest-1', strength: [4, 2], hits: 3 },
    z: { is: 'zed', at: 'forest-2', strength: [7, 4], hits },
  };
  const setup = { level: 2, modules: [], seed: 1 };
  const start = sessionFrom(scenarioGame({ setup, position: { actions: 1, units }, dice }));
  const { log } = playAction(start, { type: 'move', unit: 'c', to: 'forest-2' }).session;
  expect(log.some(({ type }) => type === 'killed')).toBe(true);
  expect(headlines(log, 'won')).toEqual(told);
});
