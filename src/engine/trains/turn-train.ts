import { hasChaos } from '../board/markers';
import type { ActionRule } from '../core/definitions';
import type { Game } from '../core/game';
import { unitById } from '../core/units';
import type { Refusal } from '../core/words';
import { refuse } from '../core/words';
import type { Unit } from '../core/world';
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
  takes: 'action-after-prfn',
  candidates: (game, list) => list.add(trainsInPlay(game), (train) => ({ type: 'turn-train', train: train.id })),
  check: (game, action) => withTrain(game, action.train, (train) => pinned(game, train) ?? cannotTurn(game, train)),
  cost: trainCost,
  *perform(game, action) {
    const train = unitById(game, action.train);
    turn(game, train, train.side === 'arrival' ? 'departure' : 'arrival', rule);
  },
  offer: (game, action) => ({
    label: `Turn to ${unitById(game, action.train).side === 'arrival' ? 'Departure' : 'Arrival'}`,
    icon: 'clockwise-rotation',
    unit: action.train,
  }),
};
