import { type GameState, rumorsFound, type View } from '../../engine/app';
import { isKeepable, type Night } from './night';

/** One for the goal and one for each side goal, in a won game. */
export const starsOf = ({ ending, goals }: View): number =>
  ending?.outcome === 'won' ? 1 + goals.filter(({ stake, status }) => stake === 'side' && status === 'met').length : 0;

export const mostStars = ({ mission }: Pick<Night, 'mission'>): number => 1 + (mission.sideGoals?.length ?? 0);

/** The rumors of which the players may keep one. */
export const prizesOf = (state: GameState): string[] =>
  state.world.ending?.outcome === 'won' ? rumorsFound(state).filter(isKeepable) : [];

/** The first Night not yet won, or else the first with a star left. */
export const suggestedNight = (nights: Night[], stars: Record<string, number>): Night | undefined =>
  nights.find(({ id }) => !stars[id]) ?? nights.find((night) => (stars[night.id] ?? 0) < mostStars(night));
