import { distanceOf, placeName, SURFACE_TRACKS } from '../../../engine/app';
import { type ErrandKind, road } from './errand';

export const mob: ErrandKind = {
  id: 'mob',
  title: 'The Big One',
  fits: () => true,
  lay({ layout, menace }) {
    const lairs = SURFACE_TRACKS.flatMap((track) =>
      layout
        .lairs(track, 3, 2)
        .slice(0, 1)
        .map((lair) => ({ track, lair })),
    );
    const near = lairs.filter(({ lair }) => distanceOf(lair) <= 5);
    const { track, lair } = layout.pick(near.length > 0 ? near : lairs);
    const units = [
      layout.addZed(lair, { brute: true, markers: ['tenacious'] }),
      layout.addZed(lair, { brute: true, ...(menace > 0 && { markers: ['toxic'] }) }),
    ];
    // An escort stands between the mob and the town's guns.
    layout.addZedBeyond(track, menace > 0 ? 2 : 3, { brute: menace > 0 });
    const where = placeName(lair);
    return {
      aim: { is: 'destroy', units, say: `Destroy the mob on ${road(track)}` },
      rounds: 4,
      briefings: [
        `Two packs have met at ${where}, and the others follow where they lead. Break them tonight.`,
        `The lookouts have a name for the thing at ${where}, and will not say it aloud. It does not walk alone.`,
        `Every fence on ${road(track)} is flat as far as ${where}. What flattened them is still there, and coming on.`,
      ],
    };
  },
};
