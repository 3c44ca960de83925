import { distanceOf, list, must, placeName, SURFACE_TRACKS, type Track, trackOf } from '../../../engine/app';
import { GROUND, hasLocation, heroesOf, unfoundRumors } from '../town';
import type { Town } from '../week';
import type { ErrandKind } from './errand';

const RUMORS = 3;

/** A track has room for a rumor as long as one of its middle spaces is clear. */
const openTracks = (town: Town): Track[] =>
  SURFACE_TRACKS.filter((track) =>
    GROUND.some(
      ({ id, distance, track: on }) =>
        on === track &&
        distance >= 3 &&
        distance <= 5 &&
        !town.markers[id]?.includes('chaos') &&
        !hasLocation(town, id),
    ),
  );

export const whispers: ErrandKind = {
  id: 'whispers',
  title: 'Whispers',
  brings: 'rumor',
  fits: (town) =>
    unfoundRumors(town).length >= RUMORS && openTracks(town).length >= RUMORS && heroesOf(town).length > 0,
  lay({ layout, town, menace, dangerous }) {
    const tracks = layout.tracks().filter((track) => openTracks(town).includes(track));
    for (const track of tracks.slice(0, Math.min(unfoundRumors(town).length, RUMORS + Number(dangerous)))) {
      layout.addRumor(track, 3, 5);
      layout.addZedBeyond(track, distanceOf(layout.faceDown.at(-1) ?? '') + 1, { brute: menace > 1 });
    }
    // One of them lies behind the Zeds' lines.
    const [ahead] = layout.faceDown.flatMap((place) =>
      layout
        .lairs(must(trackOf(place), 'a track'), 2)
        .filter((lair) => distanceOf(lair) < distanceOf(place))
        .slice(-1),
    );
    if (ahead) layout.addZed(ahead, { brute: menace > 0 });
    const where = list(layout.faceDown.map(placeName));
    return {
      aim: { is: 'reveal', count: layout.faceDown.length },
      rounds: 4,
      briefings: [
        `The Camp is full of talk about ${where}. Some of it may be true, and by tomorrow the Zeds will be standing on it.`,
        `A dying courier drew crosses on the map at ${where}. He did not say what they were for.`,
        `Someone has been leaving chalk marks at ${where}. Go and look before the night rubs them out.`,
      ],
    };
  },
};
