import { must, placeName, RESOURCE_NAMES, SPACES, STATIONS, trackOf } from '../../../engine/app';
import { between, layOut, oneOf, spaceOf, strays, trainOn } from '../dealing';
import type { Drill, Option } from '../drill';
import { playOut, titleOf, worded } from '../judging';

const BONUSES = Object.values(STATIONS).map(({ resource, amount }) => ({
  id: resource,
  label: `${amount < 0 ? '−' : '+'}${Math.abs(amount)} ${RESOURCE_NAMES[resource]}`,
}));

export const stationBonus: Drill = {
  id: 'station-bonus',
  title: 'What a move earns',
  module: 'trains',
  pose(chance, trap) {
    const station = oneOf(chance, Object.keys(STATIONS));
    const track = must(trackOf(station), 'a track');
    const number = must(SPACES.get(station)?.number, 'a number');
    const train = trainOn(track);
    const inbound = trap && oneOf(chance, [true, true, false]);
    const beyond = spaceOf(track, between(chance, number + 1, 6));
    const at = inbound ? beyond : spaceOf(track, between(chance, -1, number - 1));
    const to = trap && !inbound ? beyond : station;
    const state = layOut(chance, {
      units: { [train]: { at, side: inbound ? 'arrival' : 'departure' }, ...strays(chance, track) },
    });
    const { events, actions } = playOut(state, [{ type: 'move-train', train, to }]);
    const gain = events.filter((event) => event.type === 'resource').find(({ rule }) => rule === 'train.station');
    function objectionTo({ id, label }: Option) {
      if (id === gain?.resource) return undefined;
      if (gain) return `No ${label}: that is another Station’s.`;
      return `No ${label}: ${inbound ? 'its blue side is up' : 'it rolled past the Station'}.`;
    }
    return {
      state,
      at,
      endsAt: to,
      given: `${titleOf(train)} runs from ${placeName(at)} to ${placeName(to)}.`,
      ask: 'What does this move earn?',
      options: [
        ...BONUSES.map((bonus) => ({ ...bonus, objection: objectionTo(bonus) })),
        ...worded({ nothing: 'Nothing' }),
      ],
      right: [gain?.resource ?? 'nothing'],
      actions,
      attempt: () => actions,
      rule: 'train.station',
      why: 'A Station pays when a train ends its move there, orange side up. Passing through earns nothing, and neither does the blue side.',
    };
  },
};
