import { TUTORIALS } from '../../../learn/tutorial/all-tutorials';
import { useCampaign } from '../../../store/campaign';
import { useGame } from '../../../store/game';
import { nightOf } from '../../../store/modes/night';

/** The open Night's tutorial, for a player who has yet to win it. */
export function useTutorial() {
  const night = useGame(({ session }) => nightOf(session?.origin)?.id);
  return useCampaign(({ stars }) => (night && !stars[night] ? TUTORIALS[night] : undefined));
}
