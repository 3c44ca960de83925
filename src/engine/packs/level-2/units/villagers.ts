import type { UnitKind } from '../../../rules/definitions';

export const villagersKind: UnitKind = {
  id: 'villagers',
  title: 'Villagers',
  shortName: 'Villagers',
  icon: 'three-friends',
  role: 'villagers',
  strength: [1, 1],
  hits: [0, 0],
  move: 0,
  traits: ['non-combatant'],
  summary: 'They stay at home until Zeds take their Village.',
  abilities: [
    {
      id: 'at-home',
      title: 'At Home',
      kind: 'on-entry',
      text: 'Each of the 5 Villages starts with one Villagers unit.',
    },
    {
      id: 'staying-put',
      title: 'Staying Put',
      kind: 'passive',
      text: 'They never move, act or fight, and take neither Hits nor room.',
    },
    {
      id: 'take-flight',
      title: 'Take Flight',
      kind: 'reaction',
      text: 'When their Village falls they become Refugees and flee 1 space toward Town Center. If that space holds Zeds or is closed, they are devoured.',
    },
  ],
};
