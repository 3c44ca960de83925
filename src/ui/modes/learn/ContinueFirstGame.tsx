import { isFirstGame } from '../../../learn/first-game/setup';
import { unfinishedGames } from '../../../store/saves/library';
import { loadSession } from '../../../store/saves/load';
import { BigButton } from '../../kit/controls/BigButton';
import { resume } from '../common/resume';
import { useStored } from '../common/useStored';

/** Leads back to the first game that is under way, if one is. */
export default function ContinueFirstGame() {
  const game = useStored(unfinishedGames)?.find(isFirstGame);
  if (!game) return null;
  return <BigButton label="Continue" note={`Round ${game.round}`} onClick={() => resume(loadSession(game.key))} />;
}
