import type { UnitKind } from '../../core/definitions';
import { isZed } from '../../core/roles';
import { freeFirstShot } from '../shared-abilities';

export const veterans12th: UnitKind = {
  id: 'veterans-12th',
  title: '12th Veterans Division',
  shortName: 'Veterans',
  icon: 'medal',
  role: 'heroic',
  level: 1,
  strength: [3, 2],
  hits: [2, 2],
  move: 3,
  traits: [],
  summary: 'Old soldiers who never give ground to Zeds.',
  abilities: [
    {
      id: 'free-first-shot',
      title: 'Free First Shot',
      kind: 'passive',
      text: "This unit's first Gunfire attack each round uses no Ammo. It still costs its Action.",
      ...freeFirstShot,
    },
    {
      id: 'hold-the-line',
      title: 'Hold the Line',
      kind: 'passive',
      text: "They win every Hand-to-hand against Zeds, attacking or defending: roll and apply Hits to both sides as usual, but the Zeds retreat whatever the result. This overrides the Doom Zeds' ability. It does not apply against Looters.",
      hooks: { verdict: (_, { fighter, foes }, self) => fighter === self && foes.some(isZed) && 'fighter' },
    },
  ],
};
