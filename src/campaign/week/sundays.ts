import { BRIDGE, type DeckSlot, distanceOf, must, SURFACE_TRACKS } from '../../engine/app';
import { road, titleOf } from './errands/errand';
import type { Layout } from './layout';
import { addMarker, fortOn } from './town';
import { SUNDAY, type Town, type Week } from './week';

/** What Sunday brings on top of its errand. The town hears of it on Monday. */
interface SetPiece {
  id: string;
  title: string;
  warning(sunday: Week['sunday']): string;
  /** What has become of the town by Sunday morning. */
  dawns?(town: Town): void;
  lay(layout: Layout, sunday: Week['sunday']): void;
  /** The Event cards after the opening round. */
  deck: DeckSlot[];
}

export const SET_PIECES: SetPiece[] = [
  {
    id: 'monster',
    title: 'The Thing on the Line',
    warning: ({ track, superZed }) =>
      `On Sunday the ${titleOf(superZed)} come down ${road(track)} with a mob around them. Save Ammo, and fortify that track.`,
    lay(layout, { track, superZed }) {
      // The town was told to fortify this track, so they begin outside what it has built.
      const front = Math.max(2, distanceOf(fortOn(layout.town, track) ?? 'center') + 1);
      layout.addZedBeyond(track, front, { is: superZed });
      for (const behind of [0, 1, 1]) layout.addZedBeyond(track, front + behind, { brute: true });
    },
    deck: [3, 4, 3, 4, 'zed-near-town', 'finale'],
  },
  {
    id: 'evacuation',
    title: 'The Last Evacuation',
    warning: () =>
      'On Sunday the last people of the county run for town on every track, with Zeds at their heels. Keep both trains running, and Infection low.',
    lay(layout) {
      for (const track of SURFACE_TRACKS) {
        for (const place of layout.clearings(track, 2, 4).slice(0, 1)) {
          layout.addRefugees(place, SUNDAY);
          layout.addZedBeyond(track, distanceOf(place) + 1, { brute: true });
        }
      }
    },
    deck: [3, 4, 3, 4, 'unchecked-outbreak', 'finale'],
  },
  {
    id: 'siege',
    title: 'The Siege',
    warning: () =>
      'On Sunday the Suspension Bridge goes down, and Zeds close in on every track at once. Gather fighters, and build Barricades.',
    dawns(town) {
      town.markers[BRIDGE] = (town.markers[BRIDGE] ?? []).filter((marker) => marker === 'chaos');
      addMarker(town, BRIDGE, 'destroyed-bridge');
    },
    lay(layout) {
      for (const track of SURFACE_TRACKS) layout.addZedBeyond(track, 2, { brute: true });
    },
    deck: [3, 4, 3, 4, 'zeds-in-villages', 'finale'],
  },
];

export const setPieceOf = ({ sunday }: Pick<Week, 'sunday'>): SetPiece =>
  must(
    SET_PIECES.find(({ id }) => id === sunday.kind),
    sunday.kind,
  );
