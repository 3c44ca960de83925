import { isTown } from '../../../rules/board/geography';
import { hit } from '../../../rules/combat/hits';
import type { UnitKind } from '../../../rules/definitions';
import { isFighter } from '../../../rules/roles';
import { inPlay } from '../../../rules/units';
import { looterAdvance } from '../../level-1/effects/shared-texts';

const id = 'bubbas-band';

export const bubbasBand: UnitKind = {
  id,
  title: "Bubba's Band",
  singular: true,
  shortName: 'Bubba',
  icon: 'mailed-fist',
  role: 'looters',
  strength: [6, 3],
  hits: [3, 3],
  move: 1,
  traits: ['looter', 'surface-only'],
  summary: 'Looters who hit harder, and hurt those in town.',
  ruling: 'The 3 Hits on each side are unconfirmed. Plunder is one total, shared between Supplies and Ammo.',
  abilities: [
    {
      id: 'arrival',
      title: 'Arrival',
      kind: 'on-entry',
      text: 'A Story card brings them to the Start space of the above-ground track with the fewest Zeds (you break ties).',
    },
    looterAdvance,
    {
      id: 'brawlers',
      title: 'Brawlers',
      kind: 'passive',
      text: 'They have 1 shift in every fight, whoever the enemy.',
      hooks: { fightShift: (_, { fighter, foes }, self) => (fighter === self ? 1 : foes.includes(self) && -1) },
    },
    {
      id: 'plunder',
      title: 'Plunder',
      kind: 'reaction',
      text: 'In Town Center they take Supplies and Ammo, in a mix of your choice, up to their Strength, and deal 1 Hit to every fighter there or on a Town space. Then they leave the game.',
      hooks: {
        *plundered(game, looters, self) {
          if (looters !== self) return;
          for (const unit of inPlay(game, (unit) => isFighter(unit) && isTown(unit.at))) yield* hit(game, unit, 1, id);
        },
      },
    },
  ],
};
