import { inward } from '../board/geography';
import { placeName } from '../board/map';
import { enter } from '../board/movement';
import { discard } from '../combat/death';
import type { Module } from '../core/definitions';
import { DONE } from '../core/done';
import { listen } from '../core/listener';
import { tell } from '../core/report';
import { isVehicle } from '../core/roles';
import { createUnit, nameOf, unitsAt } from '../core/units';
import { refuse } from '../core/words';
import { boardTrain, leaveTrain } from './boarding';
import { moveTrain } from './move-train';
import { trainBoardedBy } from './passengers';
import { TRAIN_KINDS } from './train';
import { turnTrain } from './turn-train';

const setup = listen(
  { id: 'train.setup', title: 'Freight Trains' },
  {
    *setup(game) {
      for (const kind of TRAIN_KINDS) {
        const train = createUnit(game, kind.id);
        train.side = 'departure';
        enter(game, train, 'center', 'train.setup');
      }
    },
    unfit: (_, unit) =>
      isVehicle(unit) &&
      refuse('train.unit', 'A train only runs along its line and turns. It never fights, Forages or builds.'),
    grounded: (game, unit) =>
      trainBoardedBy(game, unit) &&
      refuse('train.refugees', 'These Refugees are aboard a train. They must get off to walk.'),
  },
);

const cover = listen(
  { id: 'train.cover', title: 'Train' },
  { cover: (game, { space }) => unitsAt(game, space).filter(isVehicle).length || false },
);

const goodbye = listen(
  { id: 'train.destroyed', title: 'Goodbye effect' },
  {
    zedsLeft(game, { from, to, retreating }) {
      if (retreating || to !== inward(from)) return DONE;
      for (const train of unitsAt(game, from).filter(isVehicle)) {
        tell(game, 'train.destroyed', `The Zeds wreck ${nameOf(game, train)} as they leave ${placeName(from)}.`, [
          train,
        ]);
        discard(game, train, 'train.destroyed');
      }
      return DONE;
    },
  },
);

export const freightTrains: Module = {
  units: TRAIN_KINDS,
  listeners: [setup, cover, goodbye],
  actions: { 'move-train': moveTrain, 'turn-train': turnTrain, 'board-train': boardTrain, 'leave-train': leaveTrain },
};
