import { listen } from '../../kernel/listener';
import { refuse } from '../../kernel/refusal';
import { report } from '../../kernel/report';
import { inward } from '../../rules/board/geography';
import { placeName } from '../../rules/board/map';
import { enter } from '../../rules/board/movement';
import { discard } from '../../rules/combat/death';
import type { Pack } from '../../rules/pack';
import type { Gain } from '../../rules/preview';
import { isFighter, isRefugees, isVehicle, isVillagers } from '../../rules/roles';
import { createUnit, nameOf, unitsAt } from '../../rules/units';
import type { UnitId } from '../../rules/words';
import { levelTwo } from '../level-2/pack';
import { boardTrain, leaveTrain, riderOf } from './boarding';
import { placeTrains, SIDES, trainDoubts, trainProblems } from './in-positions';
import { moveTrain, runOf } from './move-train';
import { trainBoardedBy } from './passengers';
import { STATIONS } from './stations';
import { TRAIN_KINDS, type TrainSide, trainInDanger, trainsInPlay } from './train';
import { turnTrain } from './turn-train';

declare module '../../rules/view' {
  interface Piece {
    /** Trains only. */
    side: TrainSide | null;
    /** The train that these Refugees have boarded. */
    aboard: UnitId | null;
  }

  interface SpaceView {
    station: Gain | null;
  }
}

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
    wayTo: (_, { unit, to, passengers }) => isVehicle(unit) && runOf(unit, to, [...passengers]),
    riders: (game, { unit: train, picked }) =>
      isVehicle(train) &&
      unitsAt(game, train.at)
        .filter((unit) => isFighter(unit) || isRefugees(unit) || isVillagers(unit) || unit.role === 'troops')
        .map((unit) => riderOf(game, train, unit, picked)),
    leftInDanger: (game) => trainsInPlay(game).flatMap((train) => trainInDanger(game, train, train.at, true) || []),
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
    *zedsLeft(game, { from, to, retreating }) {
      if (retreating || to !== inward(from)) return;
      for (const train of unitsAt(game, from).filter(isVehicle)) {
        const says = `The Zeds wreck ${nameOf(game, train)} as they leave ${placeName(from)}.`;
        const drama = { kind: 'wreck', title: 'Train wrecked' };
        report(game, 'train.destroyed', { type: 'effect', says, drama }, [train]);
        discard(game, train, 'train.destroyed');
      }
    },
  },
);

export const freightTrains: Pack = {
  id: 'trains',
  title: 'Freight Trains',
  chosenIn: 'modules',
  needs: [levelTwo],
  units: TRAIN_KINDS,
  listeners: [setup, cover, goodbye],
  actions: { 'leave-train': leaveTrain, 'move-train': moveTrain, 'turn-train': turnTrain, 'board-train': boardTrain },
  position: {
    unitKeys: (z) => ({ side: z.enum(SIDES), aboard: z.string() }),
    layOut: placeTrains,
    writeUnit(game, unit) {
      const train = trainBoardedBy(game, unit);
      return { ...(unit.side && { side: unit.side }), ...(train && { aboard: train.id }) };
    },
  },
  problems: trainProblems,
  doubts: trainDoubts,
  view: {
    piece: (game, unit) => ({ side: unit.side ?? null, aboard: trainBoardedBy(game, unit)?.id ?? null }),
    space: (game, place) => ({ station: (game.rules.packs.includes(freightTrains) && STATIONS[place]) || null }),
  },
  summary: { unit: ({ side }) => (side ? { side } : {}) },
};
