import type { UnitKind } from '../../core/definitions';

export const infectedVermin: UnitKind = {
  id: 'infected-vermin',
  title: 'Infected Vermin',
  shortName: 'Vermin',
  icon: 'rat',
  role: 'spreader',
  level: 1,
  strength: [2, 1],
  hits: [2, 2],
  move: 1,
  traits: ['spreader'],
  summary: 'A Spreader: 1 more Infection every round.',
  ruling: 'Its 2 Hits per side are not confirmed by a card.',
  abilities: [
    {
      id: 'arrival',
      title: 'Arrival',
      kind: 'on-entry',
      text: 'Enters by Story card on the Start space of the track holding the most Zed units (players break ties).',
    },
    {
      id: 'spread-disease',
      title: 'Spread Disease',
      kind: 'passive',
      text: 'At the start of each Infection Phase, if it is not on a Start space, Infection rises by 1.',
    },
    {
      id: 'tags-along',
      title: 'Tags Along',
      kind: 'passive',
      text: 'Moves and fights as a Zed unit but does not count toward the Zed stacking limit. In Hand-to-hand it adds its Strength to any Zeds with it, and takes Hits only once no other Zed in that combat is left.',
    },
    {
      id: 'slips-away',
      title: 'Slips Away',
      kind: 'reaction',
      text: 'When it takes its last Hit, roll 1 die. 1-3: it returns to the Start space of its track on its full side with no Hits. 4-6: it leaves the game.',
    },
  ],
};
