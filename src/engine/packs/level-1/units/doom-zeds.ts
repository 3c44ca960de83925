import type { UnitKind } from '../../../rules/definitions';

export const doomZeds: UnitKind = {
  id: 'doom-zeds',
  title: 'Doom Zeds',
  shortName: 'Doom',
  icon: 'dread-skull',
  role: 'super-zed',
  strength: [7, 5],
  hits: [3, 3],
  move: 1,
  traits: ['super-zed'],
  summary: 'They win every Hand-to-hand, whatever the roll.',
  abilities: [
    {
      id: 'unbeatable',
      title: 'Unbeatable',
      kind: 'passive',
      text: 'Whoever fights them or their mob retreats, though both sides take the Hits of the roll. Only the 12th Veterans Division stands its ground.',
      hooks: { verdict: (_, { foes }, self) => foes.includes(self) && 'foes' },
    },
  ],
};
