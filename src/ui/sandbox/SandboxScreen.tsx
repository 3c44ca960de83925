import { useEffect } from 'react';
import { useGame } from '../../store/game';
import { open, refuse } from '../../store/sandbox/sandbox';
import { draftOf } from '../../store/sandbox/scenario-file';
import { loadLatest } from '../../store/saves';
import { href, type ScreenProps } from '../navigation';
import { Editor } from './Editor';
import { Playing } from './Playing';

/** `table` is whatever is on the table now: a game, a lesson or a trial. `game` is the latest saved game. */
async function copy(source: 'table' | 'game') {
  const { session: onTable, saved } = useGame.getState();
  const session = source === 'table' ? onTable : await loadLatest();
  if (!session) return refuse('No game was opened', 'There is no game in progress to copy.');
  const { state } = session;
  open(draftOf(`Round ${state.world.round} of a game`, state), 'A copy of the game', source === 'game' || saved);
}

export default function SandboxScreen({ rest }: ScreenProps) {
  useEffect(() => {
    if (rest === 'table' || rest === 'game') void copy(rest).then(() => location.replace(href('sandbox')));
  }, [rest]);
  return rest === 'play' ? <Playing /> : <Editor key={rest} />;
}
