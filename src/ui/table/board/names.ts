import {
  entryOf,
  MARKER_NAMES,
  type Piece,
  type Place,
  placeName,
  type Resource,
  type SpaceView,
  TRACK_NAMES,
} from '../../../engine/app';
import { gainText } from '../../kit/controls/words';
import { isTrain } from '../../kit/pieces/kinds';
import type { Mark } from './props';

const MARK_NAMES: Record<Mark['state'], string> = {
  legal: 'can be chosen',
  'must-stop': 'can be chosen, must stop here',
  chosen: 'chosen',
  refused: 'cannot be chosen',
  lit: 'highlighted',
};

export const RESOURCE_ICONS: Record<Resource, string> = {
  supplies: 'canned-fish',
  ammo: 'heavy-bullets',
  infection: 'biohazard',
  actions: 'power-lightning',
  refugeeMoves: 'run',
};

const titleOf = (kind: 'rumor' | 'marker', id: string) => entryOf(kind, id)?.title ?? id;
const listed = (parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(', ');

/** All that the eye gets from a place, for the screen reader. */
export function describePlace(place: Place, space: SpaceView | undefined, pieces: Piece[], mark?: Mark): string {
  const name = space?.name ?? placeName(place);
  const position = space?.track && space.number !== null && `${TRACK_NAMES[space.track]} ${space.number}`;
  return listed([
    name,
    position !== name && position,
    mark && MARK_NAMES[mark.state],
    mark?.reason,
    space?.station && `Station ${gainText(space.station)}`,
    ...(space?.markers.map((marker) => MARKER_NAMES[marker]) ?? []),
    space?.hiddenRumor && 'a face-down rumor',
    ...(space?.locations.map((rumor) => titleOf('rumor', rumor)) ?? []),
    pieces.length > 0 && `with ${listed(pieces.map((piece) => piece.name))}`,
  ]);
}

/** All that the eye gets from a piece, for the screen reader. */
export function describePiece(piece: Piece): string {
  const [full, reduced] = piece.hitsPerSide;
  const states = [piece.coma && 'coma', piece.defiant && 'defiant'].filter((state) => state !== false);
  return listed([
    piece.name,
    `at ${placeName(piece.at)}`,
    isTrain(piece) && `${piece.side} side`,
    piece.strength !== null && `Strength ${piece.strength}`,
    piece.hits > 0 && `${piece.hits} of ${full + reduced} Hits taken`,
    ...[...new Set([...states, ...piece.markers])].map((marker) => titleOf('marker', marker)),
    ...piece.rumors.map((rumor) => `carries ${titleOf('rumor', rumor)}`),
    ...piece.status,
    piece.aboard !== null && 'aboard the train',
    piece.granted > 0 && `Actions of its own: ${piece.granted}`,
    piece.owner !== null && `player ${piece.owner + 1}`,
  ]);
}
