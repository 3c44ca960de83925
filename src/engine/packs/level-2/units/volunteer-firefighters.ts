import { tell } from '../../../kernel/report';
import { isVillage, onOrAdjacent, unitsOn, zedsBeside } from '../../../rules/board/geography';
import { retreat } from '../../../rules/combat/retreat';
import type { UnitKind } from '../../../rules/definitions';
import { chooseUnit } from '../../../rules/questions';
import { isVillagers } from '../../../rules/roles';
import { rollTotal } from '../../../rules/rolls';
import { makeRefugees } from '../../../rules/round/refugees';
import { nameOf, strengthOf } from '../../../rules/units';
import { aimedAt, closeCombat } from '../../level-1/effects/shared-abilities';

const id = 'volunteer-firefighters';

export const volunteerFirefighters: UnitKind = {
  id,
  title: 'Volunteer Firefighters 129',
  singular: true,
  shortName: 'Firefighters',
  icon: 'fire-axe',
  role: 'heroic',
  strength: [3, 2],
  hits: [2, 2],
  move: 3,
  traits: [],
  summary: 'They clear Villages and hose Zeds back.',
  abilities: [
    closeCombat,
    {
      id: 'evacuation-order',
      title: 'Evacuation Order',
      kind: 'character-action',
      text: 'Free, once a round, on or next to a Village: one Civilians unit there stops being Defiant, or its Villagers become Refugees.',
      ...aimedAt({
        targets: (game, self) =>
          unitsOn(game, onOrAdjacent(game, self.at).filter(isVillage)).filter(
            (unit) => unit.defiant || isVillagers(unit),
          ),
        none: 'No Village here or next to here has Defiant Civilians or Villagers.',
        prompt: 'Who is told to leave?',
        *effect(game, unit) {
          if (isVillagers(unit)) return makeRefugees(game, unit, id);
          unit.defiant = false;
          tell(game, id, `${nameOf(game, unit)} are no longer Defiant.`, [unit]);
        },
      }),
    },
    {
      id: 'fire-hoses',
      title: 'Fire Hoses',
      kind: 'action',
      text: '1 Action: roll 2 dice, then pick one Zed next to them whose Strength is at most the total. It retreats, unhurt. A Start space is out of reach.',
      power: {
        cost: { actions: 1 },
        check: (game, self) => zedsBeside(game, self).length === 0 && 'No Zed is next to them, outside a Start space.',
        *use(game, self) {
          const pushed = (sum: number) => zedsBeside(game, self).filter((zed) => strengthOf(game, zed) <= sum);
          const outcome = (sum: number) =>
            pushed(sum).length > 0
              ? `Enough for ${pushed(sum)
                  .map((zed) => nameOf(game, zed))
                  .join(' or ')}`
              : 'Too weak';
          const sum = yield* rollTotal(game, 2, { rule: id, purpose: 'Fire Hoses', unit: self, outcome });
          const zed = yield* chooseUnit(game, { rule: id, prompt: 'Which Zed is hosed back?' }, pushed(sum));
          if (zed) yield* retreat(game, [zed], 'outward', id);
        },
      },
    },
  ],
};
