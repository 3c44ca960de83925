import { expect } from 'vitest';
import { act, cannotPlay, civilians, endPhase, eventCard, isEarly, playCard, researchOf, unitsOf, wall } from '../kit';

const research = { current: 'stalled-research', deck: ['lab-assistant', 'fresh-hope', 'vaccines'] };
const current = (id) => ({ expect: { 'research.current': id } });

for (const [id, space] of [
  ['university-research', 'suburbs-4'],
  ['power-plant-research', 'highway-3'],
]) {
  eventCard(id, `a unit on ${space} brings a free Research card as the Action Phase ends`, {
    research,
    units: { folk: civilians(space) },
    next: [current('stalled-research'), endPhase(), current('lab-assistant')],
    ends: { supplies: 10 },
  });
  eventCard(id, 'nothing with nobody there', { research, next: [endPhase(), current('stalled-research')] });
}

const hurt = civilians('hospital', 4, 2, { hits: 2 });

eventCard('overtime', 'up to 3 free Heals, each for 1 Infection and with its usual drop', {
  infection: 5,
  units: { a: hurt, b: hurt, c: hurt, 'agent-wright': { at: 'laboratory' } },
  next: [
    playCard('overtime', 'heal', 'a'),
    playCard('overtime', 'heal', 'a', 'b'),
    playCard('overtime', 'heal'),
    cannotPlay('overtime'),
  ],
  hits: { a: 1, b: 1, c: 1 },
  ends: { infection: 5, actions: 4 },
});

eventCard('overtime', 'its Research still costs Supplies, and succeeds once a round', {
  research,
  units: { 'agent-wright': { at: 'laboratory' } },
  dice: [3, 4],
  next: [playCard('overtime'), current('stalled-research'), playCard('overtime'), cannotPlay('overtime')],
  ends: { infection: 2, supplies: 8, actions: 4, 'research.current': 'lab-assistant' },
});

eventCard('overtime', 'needs a patient or a Scientist in the Laboratory', {
  units: { 'agent-wright': { at: 'center' } },
  next: [cannotPlay('overtime')],
});

eventCard('patients-for-research', 'up to 2 patients buy a Research card each, and the Player Action remains', {
  research,
  units: { a: hurt, b: hurt, c: hurt, 'doc-seaver': { at: 'office' } },
  next: [
    playCard('patients-for-research', 'doc-seaver', 'a'),
    playCard('patients-for-research', 'c'),
    cannotPlay('patients-for-research'),
  ],
  at: { a: 'cemetery', b: 'hospital', c: 'cemetery' },
  ends: { 'research.current': 'fresh-hope', actions: 1, supplies: 10 },
});

eventCard('risky-research', 'each Hit on the Hero in the Laboratory brings a card on 2-6, for free', {
  research,
  units: { 'doc-seaver': { at: 'laboratory' } },
  dice: [1, 2],
  next: [
    playCard('risky-research'),
    { expect: { 'research.current': 'stalled-research', 'units.doc-seaver.hits': 1 } },
    playCard('risky-research', 'cemetery'),
    cannotPlay('risky-research'),
  ],
  ends: { 'research.current': 'lab-assistant', actions: 4, supplies: 10 },
});

eventCard('risky-research', "its card is not the round's one success", {
  research,
  units: { 'doc-seaver': { at: 'laboratory' } },
  dice: [6, 6],
  next: [playCard('risky-research'), act({ type: 'research', unit: 'doc-seaver' }), current('fresh-hope')],
});

for (const [id, more, infection] of [
  ['lab-accident', [], 0],
  ['failed-experiment', [4], 4],
]) {
  eventCard(id, 'on 5 an early card that was left out goes on top of the deck', {
    research,
    dice: [5, ...more],
    ends: { infection },
    check(run) {
      const [added, ...rest] = researchOf(run).deck;
      expect([isEarly(added), research.deck.includes(added), rest]).toEqual([true, false, research.deck]);
    },
  });
  eventCard(id, 'on 6 the deck is left alone', {
    research,
    dice: [6, ...more],
    ends: { infection },
    check: (run) => expect(researchOf(run).deck).toEqual(research.deck),
  });
}

eventCard('alien-find', "a Super-Zed on the Story track's rolled space, a Research card, then the Story card", {
  research: { deck: ['new-rations'] },
  supplies: 0,
  stories: ['spoiled-stock'],
  firstDice: [2],
  placed: ['forest-2'],
  ends: { superZeds: 1, 'research.current': 'new-rations', supplies: 0 },
});

eventCard('alien-find', 'it attacks whoever is there', {
  research,
  units: { guard: wall('forest-1') },
  firstDice: [1, 3, 4],
  fights: [{ space: 'forest-1', attacking: false }],
  check: (run) => expect(unitsOf(run, ({ role }) => role === 'super-zed')).toHaveLength(1),
});
