import { fightersFallBack } from '../../../rules/combat/encounter';
import { shareHits } from '../../../rules/combat/hits';
import type { UnitKind } from '../../../rules/definitions';
import { isZed } from '../../../rules/roles';
import { rollFor } from '../../../rules/rolls';
import { bringsStock, fightersNear, healsOneOf, NOBODY_TO_HEAL } from '../effects/shared-abilities';

const id = 'mr-johnson';

export const mrJohnson: UnitKind = {
  id,
  title: 'Mr. Johnson',
  shortName: 'Johnson',
  icon: 'shotgun',
  role: 'hero',
  strength: [3, 2],
  hits: [1, 1],
  move: 4,
  traits: ['forager'],
  summary: 'A survivalist with stores, traps and big guns.',
  ruling: 'After Traps the other fighters on his space retreat with him, as after a lost fight.',
  abilities: [
    {
      id: 'stockpile',
      title: 'Stockpile',
      kind: 'on-entry',
      text: 'He brings 2 Supplies and 3 Ammo, also at setup.',
      ...bringsStock({ supplies: 2, ammo: 3 }),
    },
    {
      id: 'heavy-weapons',
      title: 'Heavy Weapons',
      kind: 'passive',
      text: 'He shoots with 2 shifts.',
      hooks: { shotShift: (_, { shooter }, self) => shooter === self && 2 },
    },
    {
      id: 'traps',
      title: 'Traps',
      kind: 'reaction',
      text: 'Before he defends against Zeds, roll a die. On 1-3 he fights as usual. On 4-6 nobody fights and Infection stays: one of the Zeds takes 1 Hit, and every fighter there retreats toward Town Center. Pickles may stay behind.',
      hooks: {
        *engaged(game, fight, self) {
          if (fight.fighter !== self || fight.attacking || !fight.foes.some(isZed) || fight.space === 'center') return;
          const spec = {
            rule: id,
            purpose: 'Traps',
            unit: self,
            needs: 4,
            success: 'The traps spring',
            failure: 'He must fight',
          };
          if (!(yield* rollFor(game, spec))) return;
          fight.avoided = 'together';
          yield* shareHits(game, fight.foes, 1, id);
          yield* fightersFallBack(game, fight, id);
        },
      },
    },
    {
      id: 'field-dressing',
      title: 'Field Dressing',
      kind: 'action',
      text: '1 Action and 1 Supply: Heal a fighter on or next to his space, himself included. As with any Heal, Infection drops by 1, and a unit gets only one a round.',
      ...healsOneOf({ actions: 1, supplies: 1 }, fightersNear, NOBODY_TO_HEAL),
    },
  ],
};
