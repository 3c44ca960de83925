import type { GameEvent, Piece, Place, Track, UnitId, View } from '../../../engine/app';

export interface Mark {
  state: 'legal' | 'must-stop' | 'chosen' | 'refused' | 'lit';
  /** A few words, printed at the place. */
  reason?: string;
}

export interface RiskTag {
  /** A word or two, and the chance. */
  text: string;
  level: 'warn' | 'danger';
  /** The game itself is at stake. */
  alarm: boolean;
  /** The figure at risk, if it is any one. */
  unit?: UnitId;
}

export interface TrackNote {
  /** Worst first. */
  tags: RiskTag[];
  /** Every risk in a sentence, for the screen reader. */
  label: string;
  level: 'calm' | 'warn' | 'danger';
}

export interface Motion {
  /** They are shown at once. */
  events: GameEvent[];
  /** How long they may take. */
  ms: number;
}

export interface BoardProps {
  /** With `motion`, the table just after its events. */
  view: View;
  selected?: UnitId;
  /** Pieces that a tap would pick. */
  targets?: UnitId[];
  marks?: Record<Place, Mark>;
  /** The places of a planned move, whose rails light up. */
  path?: Place[];
  /** A preview of a piece where it would end. */
  ghost?: { piece: Piece; at: Place };
  /** Dims all else. Arrows lead along the `trail`. */
  spotlight?: { places: Place[]; units: UnitId[]; trail?: Place[] };
  trackNotes?: Partial<Record<Track | 'town', TrackNote>>;
  motion?: Motion;
  onPiece(id: UnitId): void;
  onPlace(place: Place): void;
  onDragStart(id: UnitId): void;
  /** A piece has set out, and needs this long to arrive. */
  onJourney?(ms: number): void;
  onDrop(id: UnitId, place: Place): void;
}
