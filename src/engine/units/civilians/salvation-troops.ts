import type { UnitKind } from '../../core/definitions';
import { bringsStock, fightersNear, healsOneOf, NOBODY_TO_HEAL } from '../shared-abilities';

export const salvationTroops: UnitKind = {
  id: 'salvation-troops',
  title: 'Salvation Troops',
  shortName: 'Salvation',
  icon: 'cooking-pot',
  role: 'heroic',
  level: 1,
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
      text: 'When they enter play, setup included, gain 2 Supplies.',
      ...bringsStock({ supplies: 2 }),
    },
    {
      id: 'aid-station',
      title: 'Aid Station',
      kind: 'character-action',
      text: 'Once per Action Phase, at no Action cost, for 1 Supply: Heal 1 Hero or Civilians unit on their space (themselves included) or an adjacent space. This is a normal Heal: it removes a coma or 1 Hit, lowers Infection by 1, and no unit may be Healed twice in a round.',
      ...healsOneOf({ supplies: 1 }, fightersNear, NOBODY_TO_HEAL),
    },
    {
      id: 'soup-kitchen',
      title: 'Soup Kitchen',
      kind: 'passive',
      text: 'When the Eat Phase calls for a die roll, add 1 to it, making a Supply loss less likely.',
      hooks: { eatBonus: () => 1 },
    },
  ],
};
