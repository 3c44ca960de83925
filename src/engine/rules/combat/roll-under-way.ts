import type { Question } from '../../kernel/choose';
import type { Game } from '../../kernel/game';
import type { Roll } from '../rolls';
import { describeFight } from './fight';

/** What a question about a roll shows beside it. */
export const rollUnderWay = (
  game: Game,
  { dice, spec: { fight, shot } }: Roll,
): Pick<Question, 'dice' | 'combat' | 'space'> => ({
  dice: [...dice],
  ...(shot && { combat: shot, space: shot.space }),
  ...(fight && { combat: describeFight(game, fight), space: fight.space }),
});
