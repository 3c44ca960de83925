import { type DeckSlot, must, SURFACE_TRACKS } from '../../engine/app';
import { distanceTo, road, titleOf } from './errands/errand';
import type { Layout } from './layout';
import { addMarker } from './town';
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

const BRIDGE = 'suburbs-1';

export const SET_PIECES: SetPiece[] = [
  {
    id: 'monster',
    title: 'The Thing on the Line',
    warning: ({ track, superZed }) =>
      `On Sunday the ${titleOf(superZed)} come down ${road(track)} with a mob around them. Save Ammo, and fortify that track.`,
    lay(layout, { track, superZed }) {
      layout.addZedBeyond(track, 2, { is: superZed });
      for (const nearest of [2, 3, 3]) layout.addZedBeyond(track, nearest, { brute: true });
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
          layout.addZedBeyond(track, distanceTo(place) + 1, { brute: true });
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
