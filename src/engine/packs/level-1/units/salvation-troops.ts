import type { UnitKind } from '../../../rules/definitions';
import { bringsStock, fightersNear, healsOneOf, NOBODY_TO_HEAL } from '../effects/shared-abilities';

export const salvationTroops: UnitKind = {
  id: 'salvation-troops',
  title: 'Salvation Troops',
  shortName: 'Salvation',
  icon: 'cooking-pot',
  role: 'heroic',
  strength: [2, 1],
  hits: [2, 2],
  move: 3,
  traits: [],
  summary: 'They feed the hungry and patch up the hurt.',
  abilities: [
    {
      id: 'relief-goods',
      title: 'Relief Goods',
      kind: 'on-entry',
      text: 'They bring 2 Supplies, also at setup.',
      ...bringsStock({ supplies: 2 }),
    },
    {
      id: 'aid-station',
      title: 'Aid Station',
      kind: 'character-action',
      text: 'Once a round, for 1 Supply and no Action: Heal a fighter on or next to their space, themselves included. As with any Heal, Infection drops by 1, and a unit gets only one a round.',
      ...healsOneOf({ supplies: 1 }, fightersNear, NOBODY_TO_HEAL),
    },
    {
      id: 'soup-kitchen',
      title: 'Soup Kitchen',
      kind: 'passive',
      text: 'The die of the Eat Phase gets +1, so it costs Supplies less often.',
      hooks: { eatBonus: () => 1 },
    },
  ],
};
