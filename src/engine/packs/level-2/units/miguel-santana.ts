import { foesFallBack } from '../../../rules/combat/encounter';
import { shareHits } from '../../../rules/combat/hits';
import type { UnitKind } from '../../../rules/definitions';
import { isOrdinaryZed } from '../../../rules/roles';
import { rollFor } from '../../../rules/rolls';
import { isReduced } from '../../../rules/units';

const id = 'miguel-santana';

export const miguelSantana: UnitKind = {
  id,
  title: 'Miguel Santana',
  shortName: 'Santana',
  icon: 'baseball-bat',
  role: 'hero',
  strength: [6, 4],
  hits: [2, 2],
  move: 3,
  traits: [],
  summary: 'The hardest hitter in town, and a poor shot.',
  abilities: [
    {
      id: 'charge',
      title: 'Charge',
      kind: 'reaction',
      text: 'Before he attacks Zeds that are all ordinary, roll a die. On 1-3 he fights as usual. On 4-6 nobody fights and Infection stays: a Zed of your choice takes 1 Hit, and they all retreat.',
      hooks: {
        *engaged(game, fight, self) {
          if (fight.fighter !== self || !fight.attacking || !fight.foes.every(isOrdinaryZed)) return;
          const spec = {
            rule: id,
            purpose: 'Charge',
            unit: self,
            needs: 4,
            success: 'The Zeds are bowled over',
            failure: 'He must fight',
          };
          if (!(yield* rollFor(game, spec))) return;
          fight.avoided = 'together';
          yield* shareHits(game, fight.foes, 1, id);
          yield* foesFallBack(game, fight, id);
        },
      },
    },
    {
      id: 'poor-shot',
      title: 'Poor Shot',
      kind: 'passive',
      text: 'He shoots with Strength 3, or 2 when reduced.',
      hooks: { gunStrength: (game, { shooter }, self) => shooter === self && (isReduced(game, self) ? 2 : 3) },
    },
  ],
};
