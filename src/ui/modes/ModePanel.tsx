import { useGame } from '../../store/game';
import { additionsOf } from './all-additions';
import type { GuideProps } from './common/guide';

/** Lets the open game's guide hand a panel to the table, whose layout depends on whether there is one. */
export default function ModePanel({ show }: GuideProps) {
  const Guide = useGame(({ session }) => session && additionsOf(session.origin).Guide);
  return Guide && <Guide show={show} />;
}
