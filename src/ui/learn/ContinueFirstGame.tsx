import { isFirstGame } from '../../learn/first-game/setup';
import { allGames } from '../../store/saves/library';
import { loadSession } from '../../store/saves/load';
import { BigButton } from '../controls/BigButton';
import { resume } from '../saves/resume';
import { useStored } from '../saves/useStored';

async function lastUnfinished() {
  const games = (await allGames()).flatMap((game) => (game.ok ? { key: game.key, ...game.save } : []));
  return games
    .filter(({ session }) => isFirstGame(session) && !session.state.world.ending)
    .sort((one, other) => other.played - one.played)[0];
}

/** Leads back to the first game that is under way, if one is. */
export default function ContinueFirstGame() {
  const game = useStored(lastUnfinished);
  if (!game) return null;
  const { round } = game.session.state.world;
  return <BigButton label="Continue" note={`Round ${round}`} onClick={() => resume(loadSession(game.key))} />;
}
