import { type Action, checkAction, placeName } from '../../../engine/app';
import { anyTrack, between, inPhase, layOut, oneOf, sayPhase, spaceOf, trainOn, zed } from '../dealing';
import type { Drill, Option } from '../drill';
import { playOut, titleOf, unitIn, worded } from '../judging';

const WHY = {
  open: ['train.turn', 'Turning costs 1 Action in the Action Phase, or 1 Refugee Movement in the PRFN phase.'],
  zeds: ['train.pinned', 'With Zeds on its space a train can neither move nor turn.'],
  chaos: ['train.turn', 'A train cannot turn to its blue side where the Zeds have control, and Chaos gives them that.'],
  center: ['train.turn', 'A train cannot turn to its blue side in Town Center.'],
  home: ['train.center', 'A train that enters Town Center turns to its orange side by itself, for free.'],
} as const;

export const turning: Drill = {
  id: 'turning',
  title: 'Turning a train',
  module: 'trains',
  pose(chance, trap) {
    const twist = trap ? oneOf(chance, ['zeds', 'chaos', 'center', 'home']) : 'open';
    const track = anyTrack(chance);
    const train = trainOn(track);
    const prfn = oneOf(chance, [true, false]);
    const at = twist === 'center' ? 'center' : spaceOf(track, between(chance, 0, 5));
    const state = layOut(chance, {
      ...inPhase(prfn),
      units: {
        [train]: { at, side: twist === 'home' ? 'arrival' : 'departure' },
        mob: zed(chance, twist === 'zeds' ? at : `${track}-6`),
      },
      markers: twist === 'chaos' ? { [at]: ['chaos'] } : {},
    });
    const order: Action =
      twist === 'home' ? { type: 'move-train', train, to: 'center' } : { type: 'turn-train', train };
    const objection = checkAction(state, order)?.message;
    const refused: Partial<Option> = objection ? { objection, supposes: { unit: train, at, side: 'arrival' } } : {};
    const { state: after, actions } = playOut(state, objection ? [] : [order]);
    const turned = unitIn(after, train).side !== unitIn(state, train).side;
    const paid = after.world.refugeeMoves < state.world.refugeeMoves ? 'movement' : 'action';
    const [rule, why] = WHY[twist];
    return {
      state,
      at,
      endsAt: unitIn(after, train).at,
      given: `${sayPhase(prfn)} ${titleOf(train)} ${twist === 'home' ? 'runs into Town Center' : `is at ${placeName(at)}`}.`,
      ask: 'May it turn there, and at what price?',
      options: worded(
        {
          no: 'No',
          free: 'Yes, for free',
          action: 'Yes, for 1 Action',
          movement: 'Yes, for 1 Refugee Movement',
        },
        { free: refused, action: refused, movement: refused },
      ),
      right: [turned ? (order.type === 'turn-train' ? paid : 'free') : 'no'],
      actions,
      rule,
      why,
    };
  },
};
