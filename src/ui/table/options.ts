import type { ComponentType, ReactNode } from 'react';
import type { EndingView, Place, UnitId, View } from '../../engine/app';
import type { Gate } from '../../store/game';
import type { Session } from '../../store/session';
import type { BoardProps } from './board/Board';

/** Something on the board, and others to show `beside` it if they fit. */
export type Sight = ({ piece: UnitId } | { place: Place }) & { beside?: Sight[] };

export interface EndingProps {
  ending: EndingView;
  view: View;
  session: Session;
  /** Buttons to show beside its own. */
  extra: ReactNode;
  onClose(): void;
}

/** What lessons, puzzles, the sandbox, replays and the advisor can add to the table. */
export interface TableOptions {
  /** Turns an action away with an explanation. */
  gate?: Gate;
  /** Shown in the rail, in place of the log. */
  panel?: ReactNode;
  /** The panel says what to do. The dock gives this hint in place of its own, and holds out the piece to start with. */
  coached?: { hint: string; piece?: UnitId };
  /** The try is over. The dock says this and offers nothing, whatever is tapped. */
  closed?: string;
  /** What a small screen brings into view. A new object does so again. */
  nextTap?: Sight;
  spotlight?: BoardProps['spotlight'];
  /** Words printed on the board, under the marks of the order being given. */
  marks?: BoardProps['marks'];
  trackNotes?: BoardProps['trackNotes'];
  /** Extra buttons at the end of the top bar. */
  buttons?: ReactNode;
  /** Extra buttons in the menu. */
  menu?: ReactNode;
  /** False leaves a mission's goals to the panel. */
  goals?: false;
  /** Extra buttons on the ending; false leaves the ending out. */
  ending?: ReactNode;
  /** Takes the place of a full game's ending. */
  Ending?: ComponentType<EndingProps>;
  /** Takes the place of the dock's hint and question, for those who only watch. */
  commentary?: ReactNode;
  /** Takes the place of Undo and End phase. */
  turnButtons?: ReactNode;
}
