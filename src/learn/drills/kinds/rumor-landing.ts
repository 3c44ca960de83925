import { must, type Place, type PlacedUnit, TRACK_NAMES, total, viewOf } from '../../../engine/app';
import { anyTrack, layOut, oneOf, someOf, spaceOf, zed } from '../dealing';
import type { Drill, Option } from '../drill';
import { placeOption, playOut, worded } from '../judging';

export const rumorLanding: Drill = {
  id: 'rumor-landing',
  title: 'Where a rumor lands',
  module: 'rumors',
  pose(chance, trap) {
    const track = anyTrack(chance);
    const twist = trap && oneOf(chance, ['start', 'taken']);
    const [first = 1, second = 2, third = 3] = someOf(chance, [1, 2, 3, 4, 5, 6], 3);
    const top = twist === 'start' ? `${track}-start` : spaceOf(track, first);
    const places = [top, spaceOf(track, second), spaceOf(track, third)];
    const mobs = [2, 1, 1].map((size) => Array.from({ length: size }, () => zed(chance, top)));
    const strengthOf = (mob: PlacedUnit[]) => total(mob.map(({ strength }) => strength?.[0] ?? 0));
    // A tie is the players' to break, and would have two right answers.
    if (new Set(mobs.map(strengthOf)).size < mobs.length) return rumorLanding.pose(chance, trap);
    const zeds = mobs
      .sort((a, b) => strengthOf(b) - strengthOf(a))
      .flatMap((mob, rank) => mob.map((unit) => ({ ...unit, at: must(places[rank], 'a space') })));
    const faceDown = twist === 'taken' ? [top] : [];
    const state = layOut(chance, {
      units: {
        ...Object.fromEntries(zeds.map((unit, index) => [`zed-${index}`, unit])),
        refugees: { at: `${anyTrack(chance)}-0` },
      },
      stories: [{ track }],
      faceDown,
    });
    const { state: after, actions } = playOut(state, [{ type: 'move', unit: 'refugees', to: 'center' }]);
    const landed = viewOf(after).spaces.find(({ id, hiddenRumor }) => hiddenRumor && !faceDown.includes(id))?.id;
    function objectionTo(place: Place) {
      if (place === top) return twist === 'start' ? 'No rumor lands on a Start space.' : 'This space has its rumor.';
      return `Strength ${strengthOf(zeds.filter(({ at }) => at === place))} is not the strongest.`;
    }
    const landing = (place: Place): Option => ({
      ...placeOption(place),
      ...(place !== landed && { objection: objectionTo(place), supposes: { rumorAt: place } }),
    });
    return {
      state,
      at: spaceOf(track, 4),
      endsAt: top,
      given: `The Refugees reach the Camp. The Story card names the ${TRACK_NAMES[track]} track.`,
      ask: 'Where does the rumor land?',
      options: [...places.toSorted().map(landing), ...worded({ nowhere: 'Nowhere' })],
      right: [landed ?? 'nowhere'],
      actions,
      rule: 'rumor.place',
      why: 'It goes to that track’s strongest Zeds, a mob added up, among the spaces that have no rumor yet. If that is the Start space, no rumor is placed.',
    };
  },
};
