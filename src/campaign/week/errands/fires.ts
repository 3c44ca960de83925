import { list, placeName, SURFACE_TRACKS, type Track, trackOf } from '../../../engine/app';
import { firesOf } from '../town';
import type { Town } from '../week';
import { type ErrandKind, road } from './errand';

const firesOn = (town: Town, track: Track) => firesOf(town).filter((place) => trackOf(place) === track);

const MOST = 2;
const BEHIND_THE_FIRES = 7;
const burning = (town: Town) =>
  SURFACE_TRACKS.filter((track) => firesOn(town, track).length > 0 && firesOn(town, track).length <= MOST);

export const fires: ErrandKind = {
  id: 'fires',
  title: 'Bucket Line',
  brings: 'fires',
  fits: (town) => burning(town).length > 0,
  lay({ layout, town, dangerous }) {
    const track = layout.pick(burning(town));
    const places = firesOn(town, track);
    for (let zeds = dangerous ? 2 : 1; zeds > 0; zeds--) layout.addZedBeyond(track, BEHIND_THE_FIRES);
    const where = list([...new Set(places)].map(placeName));
    return {
      aim: { is: 'chaos', track, most: 0 },
      rounds: 5,
      briefings: [
        `The smoke from ${where} hangs over the whole town. Restore order all along ${road(track)}, and keep it.`,
        `The people of ${where} want to go home. They will, if ${road(track)} is quiet by morning.`,
        `The wind is turning, and it will carry the sparks from ${where} into town. Put out every fire on ${road(track)}.`,
      ],
    };
  },
};
