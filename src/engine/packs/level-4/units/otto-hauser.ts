import { canBeHealed, heal } from '../../../rules/combat/healing';
import type { UnitKind } from '../../../rules/definitions';
import { isOrdinaryCivilians } from '../../../rules/roles';
import { inPlay } from '../../../rules/units';
import { aimedAt, fightersNear } from '../../level-1/effects/shared-abilities';
import { markUnit } from '../../level-1/unit-markers';

const id = 'otto-hauser';

export const ottoHauser: UnitKind = {
  id,
  title: 'Otto Hauser',
  shortName: 'Hauser',
  icon: 'whistle',
  role: 'hero',
  strength: [3, 2],
  hits: [1, 1],
  move: 4,
  traits: ['military', 'tenacious'],
  summary: 'A drill sergeant who makes soldiers of Civilians.',
  abilities: [
    {
      id: 'train',
      title: 'Train',
      kind: 'action',
      text: '1 Action: ordinary Civilians on or next to his space become Trained (+2 Strength) and stop being Defiant. A unit is Trained only once.',
      ...aimedAt({
        cost: { actions: 1 },
        targets: (game, self) =>
          fightersNear(game, self).filter((unit) => isOrdinaryCivilians(unit) && !unit.markers.includes('trained')),
        none: 'No untrained ordinary Civilians are on his space or next to it.',
        prompt: 'Whom does he train?',
        *effect(game, unit) {
          unit.defiant = false;
          markUnit(game, unit, 'trained', id);
        },
      }),
    },
    {
      id: 'recruit',
      title: 'Recruit',
      kind: 'action',
      text: 'From Town Center, for 1 Action and 1 Ammo: ordinary Civilians anywhere but in the Hospital lose 1 Hit. It is their Heal for the round, and does not lower Infection.',
      ...aimedAt({
        cost: { actions: 1, ammo: 1 },
        targets: (game, self) =>
          self.at === 'center'
            ? inPlay(game, (unit) => isOrdinaryCivilians(unit) && unit.at !== 'hospital' && canBeHealed(game, unit))
            : [],
        none: 'He must be in Town Center, with hurt ordinary Civilians outside the Hospital.',
        prompt: 'Who gets the recruits?',
        *effect(game, unit) {
          heal(game, unit, id, false);
        },
      }),
    },
    {
      id: 'scrounger',
      title: 'Scrounger',
      kind: 'passive',
      text: 'His Forage rolls get +1, up to 6.',
      hooks: { forageBonus: (_, unit, self) => unit === self && 1 },
    },
  ],
};
