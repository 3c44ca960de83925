import { useEffect } from 'react';
import { useGame } from '../../../store/game';
import { copyOf } from '../../../store/sandbox/copy';
import { add, follow, refuse } from '../../../store/sandbox/sandbox';
import { loadLatest } from '../../../store/saves/load';
import { href, type ScreenProps } from '../../kit/navigation';
import { Editor } from './Editor';
import { Playing } from './Playing';

export default function SandboxScreen({ rest }: ScreenProps) {
  useEffect(() => {
    // A backup may have brought positions in since the last visit.
    follow();
    // `table` is whatever is on the table now: a game, a lesson or a trial. `game` is the latest saved game.
    if (rest !== 'table' && rest !== 'game') return;
    let wanted = true;
    const { session: onTable, saved } = useGame.getState();
    void Promise.resolve(rest === 'table' ? onTable : loadLatest()).then((session) => {
      if (!wanted) return;
      if (session) add(copyOf(session, rest === 'game' || saved), 'A copy of the game');
      else refuse('No game was opened', 'There is no game in progress to copy.');
      location.replace(href('sandbox'));
    });
    return () => {
      wanted = false;
    };
  }, [rest]);
  return rest === 'play' ? <Playing /> : <Editor key={rest} firstTab={rest === 'night' ? 'Night' : 'Board'} />;
}
