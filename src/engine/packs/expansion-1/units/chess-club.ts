import type { UnitKind } from '../../../rules/definitions';
import { gainActions } from '../../../rules/resources';
import { rollFor } from '../../../rules/rolls';
import { isReduced, unitsAt } from '../../../rules/units';

const id = 'chess-club';

export const chessClub: UnitKind = {
  id,
  title: 'Chess Club',
  singular: true,
  shortName: 'Chess',
  icon: 'chess-knight',
  role: 'heroic',
  level: 2,
  strength: [1, 1],
  hits: [2, 2],
  move: 3,
  traits: [],
  summary: 'Planners who find an extra Action, and grow with every rescue.',
  ruling: 'The name is ours. The Action track has no upper limit.',
  abilities: [
    {
      id: 'think-ahead',
      title: 'Think Ahead',
      kind: 'passive',
      text: 'Last thing as each Action Phase starts, roll a die. If it is higher than the number of Event Actions, gain 1.',
      hooks: {
        *phaseReady(game, phase, self) {
          const needs = game.world.eventActions + 1;
          if (phase !== 'action' || needs > 6) return;
          const spec = {
            rule: id,
            purpose: 'Think Ahead',
            unit: self,
            needs,
            success: '1 more Action',
            failure: 'No idea',
          };
          if (yield* rollFor(game, spec)) gainActions(game, 1, id);
        },
      },
    },
    {
      id: 'recruits',
      title: 'Recruits',
      kind: 'passive',
      text: 'Each Refugees unit in the Refugee Camp adds 1 to their Strength. When they are reduced it takes two, to add 1.',
      hooks: {
        strengthBonus: (game, unit, self) =>
          unit === self && Math.floor(unitsAt(game, 'camp').length / (isReduced(game, self) ? 2 : 1)),
      },
    },
  ],
};
