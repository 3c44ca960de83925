import type { Game } from '../../kernel/game';
import { type Refusal, refuse } from '../../kernel/refusal';
import type { ActionRule } from '../../rules/actions/action-rule';
import { hasChaos } from '../../rules/board/markers';
import { unitById } from '../../rules/units';
import type { Unit } from '../../rules/world';
import { pinned, trainCost, trainsInPlay, turn, withTrain } from './train';

const rule = 'train.turn';

function cannotTurn(game: Game, train: Unit): Refusal | null {
  if (train.side === 'arrival') return null;
  if (train.at === 'center') return refuse(rule, 'In Town Center a train stays on its Departure side.');
  return hasChaos(game, train.at) ? refuse(rule, 'A train cannot turn for home on Chaos. Restore order first.') : null;
}

export const turnTrain: ActionRule<'turn-train'> = {
  rule: 'train.cost',
  ownsCost: true,
  fields: { train: 'id' },
  candidates: (game) => trainsInPlay(game).map((train) => ({ type: 'turn-train', train: train.id })),
  check: (game, action) => withTrain(game, action.train, (train) => pinned(game, train) ?? cannotTurn(game, train)),
  cost: trainCost,
  *perform(game, action) {
    const train = unitById(game, action.train);
    turn(game, train, train.side === 'arrival' ? 'departure' : 'arrival', rule);
  },
  offer: (game, action) => ({
    label: `Turn ${unitById(game, action.train).side === 'arrival' ? 'outbound' : 'inbound'}`,
    icon: 'clockwise-rotation',
    unit: action.train,
  }),
};
