import { expect } from 'vitest';
import { act, cannotMove, civilians, drawing, endPhase, keepCard, move, rule, storyCard, zed } from '../kit';

const forage = (unit, ...choose) => act({ type: 'forage', unit }, ...choose);
const HEROES = {
  'sheriff-hunt': { at: 'center' },
  'deputy-schmidt': { at: 'center' },
  'captain-piazza': { at: 'forest-0' },
};

rule('missing-daughter binds only for the round', {
  modules: ['expansion-1'],
  units: HEROES,
  events: ['civilians-turn', { actions: 1 }],
  stories: ['missing-daughter'],
  dice: [6, 6, 6],
  script: [endPhase(), cannotMove('sheriff-hunt', 'forest-0'), endPhase(), move('sheriff-hunt', 'forest-0')],
  at: { 'sheriff-hunt': 'forest-0' },
});

/** Civilians Turn draws the card in its Zeds Phase. */
const inZedsPhase = (id, { choose = [], next, dice = [], ...spec }) => ({
  hand: [],
  events: ['civilians-turn'],
  stories: [id],
  dice: [6, 6, 6, ...dice],
  script: [endPhase(...choose), ...next],
  ...spec,
});

keepCard('missing-daughter', 'no move starts in Town Center, but one may pass through', (id) =>
  inZedsPhase(id, {
    units: HEROES,
    next: [cannotMove('sheriff-hunt', 'hospital', id), move('captain-piazza', 'highway-1'), forage('sheriff-hunt')],
    dice: [1],
    at: { 'captain-piazza': 'highway-1' },
  }),
);

keepCard('quarrel', 'the two take no Action of any kind', (id) =>
  inZedsPhase(id, {
    units: HEROES,
    choose: ['sheriff-hunt'],
    next: [
      cannotMove('sheriff-hunt', 'forest-0', id),
      { refuse: { type: 'use-ability', unit: 'deputy-schmidt', ability: 'initiative' }, rule: id },
      move('captain-piazza', 'center'),
    ],
  }),
);

storyCard('quarrel', 'with no two fighters on one space, nothing happens', {
  units: { a: civilians('hospital'), b: civilians('hospital'), c: civilians('center') },
  check: ({ state }) => expect(state.world.lasting).toEqual([]),
});

keepCard('cool-heads', 'cancels a Story card, but not what it was drawn for', {
  ...drawing('spoiled-stock', { choose: ['cool-heads'] }),
  ammo: 3,
  at: { 'vip-survivors': 'forest-start' },
  ends: { ammo: 3, hand: [] },
});

keepCard('cool-heads', 'rolls a 1 again, and leaves the other die', {
  actions: 1,
  units: { c: civilians('forest-1', 5, 3), z: zed('forest-2') },
  dice: [1, 5, 6],
  script: [move('c', 'forest-2', 'cool-heads')],
  check: ({ events }) => expect(events.find(({ type }) => type === 'combat-result').dice).toEqual([6, 5]),
});

keepCard('cool-heads', 'is not offered for a 1 that does not count', {
  actions: 1,
  units: { 'may-hauser': { at: 'forest-1' }, z: zed('forest-2') },
  dice: [1, 4, 4],
  script: [act({ type: 'shoot', unit: 'may-hauser', target: 'z' }, 'cool-heads')],
  ends: { hand: ['cool-heads'] },
});

keepCard('town-planners', 'kills the last Zed at the door of Town Center, Tenacious or not', {
  events: [{ zeds: ['forest'] }],
  units: { z: zed('forest-0', 9, 4, { markers: ['tenacious'] }) },
  script: [endPhase('town-planners')],
  at: { z: 'gone' },
  ends: { outcome: 'playing', infection: 0, hand: [] },
});

keepCard('town-planners', 'the rest of the mob moves in, and Zeds elsewhere bring no offer', {
  events: [{ zeds: ['highway', 'forest'] }],
  units: { far: zed('highway-2'), big: zed('forest-1', 9, 4), small: zed('forest-1', 2, 1) },
  script: [endPhase('town-planners', 'big')],
  at: { far: 'highway-1', big: 'gone', small: 'forest-0' },
});
