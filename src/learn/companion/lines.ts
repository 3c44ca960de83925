import { ENTRIES, lineOf, SPACES, STATIONS, TRACK_NAMES } from '../../engine/app';

/** Each train with its two tracks, and their spaces from Town Center outward. */
export const LINES = ENTRIES.filter(({ role }) => role === 'vehicle').map(({ id, title }) => ({
  id,
  title,
  tracks: lineOf({ is: id }).map((track) => ({
    name: TRACK_NAMES[track],
    stops: [...SPACES.values()]
      .filter((space) => space.track === track && space.kind !== 'start')
      .map(({ id, name, number }) => ({ name, number, bonus: STATIONS[id] })),
  })),
}));
