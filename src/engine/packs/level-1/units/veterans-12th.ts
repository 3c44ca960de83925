import type { UnitKind } from '../../../rules/definitions';
import { isZed } from '../../../rules/roles';
import { freeFirstShot } from '../effects/shared-abilities';

export const veterans12th: UnitKind = {
  id: 'veterans-12th',
  title: '12th Veterans Division',
  singular: true,
  shortName: 'Veterans',
  icon: 'medal',
  role: 'heroic',
  strength: [3, 2],
  hits: [2, 2],
  move: 3,
  traits: [],
  summary: 'Old soldiers who never give ground to Zeds.',
  abilities: [
    freeFirstShot,
    {
      id: 'hold-the-line',
      title: 'Hold the Line',
      kind: 'passive',
      text: 'Zeds always retreat from a fight with them, even Doom Zeds. Both sides still take the Hits of the roll. Looters are not so easily turned.',
      hooks: { verdict: (_, { fighter, foes }, self) => fighter === self && foes.some(isZed) && 'fighter' },
    },
  ],
};
