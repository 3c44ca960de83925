import { chooseWord } from '../../../kernel/choose';
import { restore } from '../../../rules/combat/healing';
import type { UnitKind } from '../../../rules/definitions';
import { gain, lowerInfection } from '../../../rules/resources';
import { isFighter } from '../../../rules/roles';
import { inPlay } from '../../../rules/units';
import { devoured, fleeing } from '../../level-1/effects/shared-texts';

const id = 'vip-survivors';

export const vipSurvivors: UnitKind = {
  id,
  title: 'V.I.P. Survivors',
  shortName: 'V.I.P.',
  icon: 'crown',
  role: 'refugees',
  strength: [1, 1],
  hits: [1, 0],
  move: 1,
  traits: ['non-combatant'],
  summary: 'Refugees who bring a reward when they reach town.',
  abilities: [
    {
      id: 'arrival',
      title: 'Arrival',
      kind: 'on-entry',
      text: "An Event card brings them to the Story track's Start space. They are Refugees in all things, but cannot be equipped.",
    },
    fleeing,
    devoured,
    {
      id: 'reward',
      title: 'Reward',
      kind: 'reaction',
      text: 'Town Center sends them on to the Refugee Camp, and Infection rises by 1. Then take one reward: Infection drops to 0, every fighter in play is fully healed, or you gain 4 Supplies and 2 Ammo.',
      hooks: {
        *reachedCamp(game, refugees, self) {
          if (refugees !== self) return;
          const reward = yield* chooseWord(
            game,
            { rule: id, prompt: 'The V.I.P. Survivors are safe. Which reward do you take?' },
            [
              ['infection', 'Infection drops to 0'],
              ['heal', 'Every fighter is fully healed'],
              ['supplies', '4 Supplies and 2 Ammo'],
            ],
          );
          if (reward === 'infection') lowerInfection(game, game.world.infection, id);
          else if (reward === 'heal') for (const unit of inPlay(game, isFighter)) restore(game, unit, id);
          else {
            gain(game, 'supplies', 4, id);
            gain(game, 'ammo', 2, id);
          }
        },
      },
    },
  ],
};
