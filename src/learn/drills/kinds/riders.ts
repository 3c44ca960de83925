import { type Action, placeName, shuffled } from '../../../engine/app';
import { anyTrack, between, FINDERS, layOut, oneOf, someOf, spaceOf, standing, TRAINS, trainOn } from '../dealing';
import type { Drill } from '../drill';
import { titleOf, tryEach, unitOption } from '../judging';

export const riders: Drill = {
  id: 'riders',
  title: 'Who may ride',
  module: 'trains',
  pose(chance, trap) {
    const track = anyTrack(chance);
    const train = trainOn(track);
    const odd = trap ? [oneOf(chance, ['national-guard', 'refugees', ...TRAINS.filter((id) => id !== train)])] : [];
    const number = odd.some((id) => TRAINS.includes(id)) ? -1 : between(chance, 0, 4);
    const at = spaceOf(track, number);
    const [afar = 'civilians', ...near] = someOf(
      chance,
      [...FINDERS, 'civilians'],
      odd[0] === 'national-guard' ? 2 : 3,
    );
    const state = layOut(chance, {
      units: {
        [train]: { at },
        ...standing(chance, [...near, ...odd], at),
        ...standing(chance, [afar], spaceOf(track, number + 1)),
      },
    });
    const ride = (...passengers: string[]): Action => ({ type: 'move-train', train, to: `${track}-6`, passengers });
    const asked = shuffled(chance, [afar, ...near, ...odd]).map((id) => unitOption(state, id));
    const { options, allowed } = tryEach(state, asked, (id) => ride(id));
    return {
      state,
      at,
      given: `${titleOf(train)} is about to run from ${placeName(at)} to ${placeName(`${track}-6`)}.`,
      ask: 'Who may ride along for free?',
      options,
      several: true,
      right: allowed,
      actions: [ride(...allowed)],
      attempt: (picked) => [ride(...allowed.filter((id) => picked.includes(id)))],
      rule: odd[0] === 'refugees' ? 'train.refugees' : trap ? 'train.no-ride' : 'train.passengers',
      why: 'Up to 2 Player units ride for free, from the space where the move begins. Vehicles and the National Guard never ride, and Refugees pay to board.',
    };
  },
};
