import type { UnitKind } from '../../core/definitions';

export const villagersKind: UnitKind = {
  id: 'villagers',
  title: 'Villagers',
  shortName: 'Villagers',
  icon: 'three-friends',
  role: 'villagers',
  level: 2,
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
      text: "From level 2 up, 1 unit starts in each of the 5 Villages: St. Thomas, Lefty's Pass, Ingeburg, East Irek and Beauxville.",
    },
    {
      id: 'staying-put',
      title: 'Staying Put',
      kind: 'passive',
      text: 'Cannot move, act or fight, takes no Hits and does not count toward stacking.',
    },
    {
      id: 'take-flight',
      title: 'Take Flight',
      kind: 'reaction',
      text: 'When Zeds hold its Village with no defender left there, it becomes a Refugees unit and at once moves 1 space toward Town Center. If that space holds Zeds it cannot move and is devoured.',
    },
  ],
};
