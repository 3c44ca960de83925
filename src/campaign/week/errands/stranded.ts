import { distanceOf, list, placeName, SURFACE_TRACKS } from '../../../engine/app';
import { hasTrainOn } from '../town';
import type { ErrandKind } from './errand';

export const stranded: ErrandKind = {
  id: 'stranded',
  title: 'Stranded',
  fits: (town) => SURFACE_TRACKS.some((track) => hasTrainOn(town, track)),
  lay({ layout, town, day, dangerous }) {
    const tracks = layout.tracks().filter((track) => hasTrainOn(town, track));
    const places = tracks.slice(0, dangerous ? 3 : 2).map((track) => {
      const place = layout.pick(layout.clearings(track, 4, 5));
      layout.addRefugees(place, day);
      layout.addZedBeyond(track, distanceOf(place) + 1);
      return place;
    });
    const where = list(places.map(placeName));
    return {
      aim: { is: 'refugees', count: places.length },
      ...(dangerous && { rounds: 5 }),
      briefings: [
        `Lanterns are swinging at ${where}. Whoever holds them has Zeds at their backs, and no train has stopped there in days.`,
        `A boy came in on a bicycle with a list of names. The rest are waiting at ${where}, and they cannot outwalk what follows.`,
        `The line to ${where} went dead in the middle of a sentence. There are families out there, and they have started walking.`,
      ],
    };
  },
};
