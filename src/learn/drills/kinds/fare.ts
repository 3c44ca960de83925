import { type Action, count, list, placeName } from '../../../engine/app';
import {
  anyTrack,
  between,
  FINDERS,
  inPhase,
  layOut,
  oneOf,
  sayPhase,
  someOf,
  spaceOf,
  standing,
  strays,
  trainOn,
} from '../dealing';
import type { Drill } from '../drill';
import { numbered, playOut, titleOf } from '../judging';

export const fare: Drill = {
  id: 'fare',
  title: 'What a trip costs',
  module: 'trains',
  pose(chance, trap) {
    const track = anyTrack(chance);
    const train = trainOn(track);
    const prfn = oneOf(chance, [true, false]);
    const from = between(chance, 3, 6);
    const [at, to] = [spaceOf(track, from), spaceOf(track, between(chance, 0, from - 2))];
    const party = trap ? ['refugees'] : someOf(chance, [...FINDERS, 'civilians'], between(chance, 1, 2));
    const state = layOut(chance, {
      ...inPhase(prfn),
      units: { [train]: { at, side: 'arrival' }, ...standing(chance, party, at), ...strays(chance, track) },
    });
    const orders: Action[] = trap
      ? [
          { type: 'board-train', train, unit: 'refugees' },
          { type: 'move-train', train, to },
        ]
      : [{ type: 'move-train', train, to, passengers: party }];
    const played = playOut(state, orders);
    const purse = prfn ? 'refugeeMoves' : 'eventActions';
    const price = state.world[purse] - played.state.world[purse];
    return {
      state,
      at,
      endsAt: to,
      given: `${sayPhase(prfn)} ${titleOf(train)} takes on ${list(party.map(titleOf))} and runs to ${placeName(to)}.`,
      ask: 'What does that cost in all?',
      options: numbered([0, 1, 2, 3], (paid) => count(paid, prfn ? 'Refugee Movement' : 'Action')).map(
        (option, paid) => {
          if (paid > price) return { ...option, objection: `The train gets there for ${paid - price} less.` };
          if (paid === price) return option;
          const objection =
            paid > 0 ? 'Boarding took that, and left nothing for the move.' : 'Unpaid, it does not move.';
          return { ...option, objection, failsAt: at, supposes: { unit: train, at: to } };
        },
      ),
      right: [String(price)],
      actions: played.actions,
      // What the player would pay buys only so many of the orders.
      attempt: ([paid]) => orders.slice(0, Number(paid)),
      rule: trap ? 'train.refugees' : 'train.cost',
      why: 'A move costs 1, however far it goes. Player units board for free, and Refugees for 1 more.',
    };
  },
};
