import { restore } from '../../combat/healing';
import { chooseWord } from '../../core/choose';
import type { UnitKind } from '../../core/definitions';
import { gain, lowerInfection } from '../../core/resources';
import { isFighter } from '../../core/roles';
import { inPlay } from '../../core/units';

const id = 'vip-survivors';

export const vipSurvivors: UnitKind = {
  id,
  title: 'V.I.P. Survivors',
  shortName: 'V.I.P.',
  icon: 'crown',
  role: 'refugees',
  level: 2,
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
      text: 'Enters by Event card on the Start space of the Story track. Counts as a Refugees unit, except that it cannot be used for Equip.',
    },
    {
      id: 'fleeing',
      title: 'Fleeing',
      kind: 'passive',
      text: 'Moves 1 space toward Town Center for each Refugee move spent on it in the PRFN phase (at most 1 per unit per phase), and 1 space per Move Action, even from a space with Chaos. It may not move into Zeds. It takes no other Action, never fights or retreats, and does not count toward stacking.',
    },
    {
      id: 'devoured',
      title: 'Devoured',
      kind: 'reaction',
      text: 'If Zeds hold its space with no Hero, Civilians or Looters unit there, Infection rises by 2 and it makes a saving roll (success: a Hospital bed, in a coma; failure: the Cemetery). Any single Hit also forces that saving roll. Once Healed it can be discharged to the Refugee Camp.',
    },
    {
      id: 'reward',
      title: 'Reward',
      kind: 'reaction',
      text: 'On entering Town Center, Infection rises by 1 and it goes to the Refugee Camp. Then choose one: (a) set Infection to 0; (b) restore every Hero and Civilians unit in play to its full side, with no Hits and no coma; (c) gain 4 Supplies and 2 Ammo.',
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
