import { canBeHealed, heal } from '../../combat/healing';
import type { UnitKind } from '../../core/definitions';
import { NONE } from '../../core/lists';
import { isOrdinaryCivilians } from '../../core/roles';
import { inPlay } from '../../core/units';
import { aimedAt, fightersNear } from '../shared-abilities';
import { markUnit } from '../unit-markers';

const id = 'otto-hauser';

export const ottoHauser: UnitKind = {
  id,
  title: 'Otto Hauser',
  shortName: 'Hauser',
  icon: 'whistle',
  role: 'hero',
  level: 4,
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
      text: 'For 1 Action, put a Trained marker (+2 Strength) on 1 ordinary Civilians unit without one, on his space or an adjacent space. That unit loses Defiant.',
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
      text: "While he is in Town Center, for 1 Action and 1 Ammo: remove 1 Hit from an ordinary Civilians unit anywhere on the board except the Hospital. Infection does not change. It counts as that unit's one Heal for the round.",
      ...aimedAt({
        cost: { actions: 1, ammo: 1 },
        targets: (game, self) =>
          self.at === 'center'
            ? inPlay(game, (unit) => isOrdinaryCivilians(unit) && unit.at !== 'hospital' && canBeHealed(unit))
            : NONE,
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
      text: 'Add 1 to his Forage rolls (a result above 6 counts as 6).',
      hooks: { forageBonus: (_, unit, self) => unit === self && 1 },
    },
  ],
};
