import { type Aim, type GameState, isSame, rumorsFound, type View } from '../../engine/app';
import { canBring, isKeepable, type Night, nightGame, type Try } from './night';

/** One for the goal and one for each side goal, in a won game. */
export const starsOf = ({ ending, goals }: View): number =>
  ending?.outcome === 'won' ? 1 + goals.filter(({ stake, status }) => stake === 'side' && status === 'met').length : 0;

export const mostStars = ({ mission }: Night): number => 1 + (mission.sideGoals?.length ?? 0);

/** The rumors of which the players may keep one. */
export const prizesOf = (state: GameState): string[] =>
  state.world.ending?.outcome === 'won' ? rumorsFound(state).filter(isKeepable) : [];

/** The first Night not yet won, or else the first with a star left. */
export const suggestedNight = (nights: Night[], stars: Record<string, number>): Night | undefined =>
  nights.find(({ id }) => !stars[id]) ?? nights.find((night) => (stars[night.id] ?? 0) < mostStars(night));

/** A goal that is put in other words is the same goal. */
const unsaid = ({ say, ...aim }: Aim) => aim;
const unworded = ({ mission, ...world }: GameState['world']) => ({
  ...world,
  mission: mission && { ...mission, goals: mission.goals.map(unsaid), sideGoals: mission.sideGoals?.map(unsaid) ?? [] },
});

/** The try that deals this very start. A copy that was dealt afresh has none, nor has a Night that has changed. */
export function tryBehind(night: Night, { world }: GameState): Try | undefined {
  const { seed, players } = world.setup;
  const brought = world.rumors?.given?.find((rumor) => canBring(night, rumor));
  const dealt = { seed, players, ...(brought && { brought }) };
  return isSame(unworded(nightGame(night, dealt).world), unworded(world)) ? dealt : undefined;
}
