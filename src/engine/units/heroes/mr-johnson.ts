import { fightersFallBack } from '../../combat/encounter';
import { shareHits } from '../../combat/hits';
import type { UnitKind } from '../../core/definitions';
import { rollFor } from '../../core/dice';
import { isZed } from '../../core/roles';
import { bringsStock, fightersNear, healsOneOf, NOBODY_TO_HEAL } from '../shared-abilities';

const id = 'mr-johnson';

export const mrJohnson: UnitKind = {
  id,
  title: 'Mr. Johnson',
  shortName: 'Johnson',
  icon: 'shotgun',
  role: 'hero',
  level: 1,
  strength: [3, 2],
  hits: [1, 1],
  move: 4,
  traits: ['forager'],
  summary: 'A survivalist with stores, traps and big guns.',
  ruling:
    'The card has only Mr. Johnson retreat after Traps. Chosen: units sharing his space retreat with him, as they would after a lost combat.',
  abilities: [
    {
      id: 'stockpile',
      title: 'Stockpile',
      kind: 'on-entry',
      text: 'When he enters play, setup included, gain 2 Supplies and 3 Ammo.',
      ...bringsStock({ supplies: 2, ammo: 3 }),
    },
    {
      id: 'heavy-weapons',
      title: 'Heavy Weapons',
      kind: 'passive',
      text: 'His Gunfire gets 2 shifts.',
      hooks: { shotShift: (_, { shooter }, self) => shooter === self && 2 },
    },
    {
      id: 'traps',
      title: 'Traps',
      kind: 'reaction',
      text: 'When Zeds enter his space and he is the defender, roll 1 die first. 1-3: normal Hand-to-hand. 4-6: there is no combat and no Infection; 1 entering Zed takes 1 Hit, and he and the other Hero and Civilians units there (Pickles may stay) retreat 1 space toward Town Center.',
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
      text: 'For 1 Action and 1 Supply, Heal 1 Hero or Civilians unit on his space (himself included) or an adjacent space. This is a normal Heal: it removes a coma or 1 Hit, lowers Infection by 1, and no unit may be Healed twice in a round.',
      ...healsOneOf({ actions: 1, supplies: 1 }, fightersNear, NOBODY_TO_HEAL),
    },
  ],
};
