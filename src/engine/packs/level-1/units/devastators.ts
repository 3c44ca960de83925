import type { UnitKind } from '../../../rules/definitions';

export const devastators: UnitKind = {
  id: 'devastators',
  title: 'Devastators',
  shortName: 'Devastators',
  icon: 'enrage',
  role: 'super-zed',
  strength: [1, 8],
  hits: [3, 3],
  move: 1,
  traits: ['super-zed'],
  summary: 'Feeble until they are reduced, then Strength 8.',
  abilities: [
    {
      id: 'enraged',
      title: 'Enraged',
      kind: 'passive',
      text: 'The third Hit turns them over, from Strength 1 to Strength 8.',
    },
  ],
};
