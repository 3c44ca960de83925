import { distanceOf, placeName } from '../../../engine/app';
import { hasTrainOn } from '../town';
import type { Town } from '../week';
import type { ErrandKind } from './errand';

const STORES = [
  { of: 'supplies', station: 'forest-3', track: 'forest', more: 11, goods: 'flour and tins' },
  { of: 'ammo', station: 'mountain-4', track: 'mountain', more: 10, goods: 'powder and shells' },
] as const;

const LOW = 7;

const wanted = (town: Town) => STORES.filter(({ of, track }) => town[of] <= LOW && hasTrainOn(town, track));

export const stock: ErrandKind = {
  id: 'stock',
  title: 'Bare Shelves',
  brings: 'stores',
  fits: (town) => wanted(town).length > 0,
  lay({ layout, town, dangerous }) {
    const { of, station, track, more, goods } = layout.pick(wanted(town));
    layout.addZedBeyond(track, distanceOf(station) - 1, { brute: true });
    const where = placeName(station);
    return {
      aim: { is: 'stock', of, least: town[of] + more + (dangerous ? 2 : 0) },
      rounds: 4,
      briefings: [
        `The quartermaster has counted twice. There are ${goods} at ${where}, if the line can be cleared that far.`,
        `Someone has found the key to a locked shed at ${where}. It is full of ${goods}, and there are Zeds on the track.`,
        `The town will not see Sunday on what it has. Run the line to ${where} for ${goods}, and use as little as you dare.`,
      ],
    };
  },
};
