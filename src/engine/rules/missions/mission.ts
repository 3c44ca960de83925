import type { Game, Goal, Occasion, Standing } from '../../kernel/game';
import { listen } from '../../kernel/listener';
import { must, unique } from '../../kernel/lists';
import { type Aim, type AimFields, type AimOf, type AimRule, type Mission, pastOf } from './aim';

const ruleOf = <Is extends keyof AimFields>(game: Game, { is }: { is: Is }) =>
  must<AimRule<Is>>(game.rules.aims[is], is);
const measure = <Is extends keyof AimFields>(game: Game, aim: AimOf<Is> & { is: Is }) =>
  ruleOf<Is>(game, aim).measure(game, aim);
export const aimTitle = <Is extends keyof AimFields>(game: Game, aim: AimOf<Is> & { is: Is }) =>
  aim.say ?? ruleOf<Is>(game, aim).title(game, aim);

/** Each with the id of its goal. */
export const aimsOf = ({ goals, sideGoals = [] }: Mission) => [
  ...goals.map((aim, index) => ({ aim, id: `goal-${index + 1}`, stake: 'won' as const })),
  ...sideGoals.map((aim, index) => ({ aim, id: `side-${index + 1}`, stake: 'side' as const })),
];

/** How each aim of the game's mission stands, without the words. */
export const measuredAims = (game: Game) =>
  (game.world.mission ? aimsOf(game.world.mission) : []).map(({ aim, id, stake }) => ({
    aim,
    stake,
    ...(pastOf(game).broken.includes(id) ? { holds: false, final: true } : measure(game, aim)),
  }));

export function aimProblem<Is extends keyof AimFields>(game: Game, aim: AimOf<Is> & { is: Is }): string | false {
  const problem = ruleOf<Is>(game, aim).problem?.(game, aim);
  if (problem) return problem;
  const { holds, final } = measure<Is>(game, aim);
  const isDecided = final || (aim.always && !holds);
  return !!isDecided && `A goal is ${holds ? 'met' : 'missed'} before the game begins: ${aimTitle<Is>(game, aim)}.`;
}

/** The mission for a copy of the game, which starts in round 1. */
export function restOf(game: Game, { goals, sideGoals, round, ...mission }: Mission): Mission {
  const rest = <Is extends keyof AimFields>(aim: AimOf<Is> & { is: Is }) =>
    ruleOf<Is>(game, aim).rest?.(game, aim) ?? aim;
  return {
    ...mission,
    goals: goals.map((aim) => rest(aim)),
    ...(sideGoals && { sideGoals: sideGoals.map((aim) => rest(aim)) }),
    ...(round && { round: Math.max(1, round - game.world.round + 1) }),
    past: pastOf(game),
  };
}

function isDue({ world }: Game, { round = Infinity, during }: Mission, occasion?: Occasion): boolean {
  if (world.ending || occasion?.is === 'dawn') return true;
  if (world.round < round) return false;
  return occasion?.is === 'round-over' || (occasion?.is === 'rest' && !during && world.phase === 'action');
}

/** Several goals are won together, and their time runs out together, so none of them is named for that. */
function causeOf(game: Game, { goals, during }: Mission, aim: Aim, holds: boolean, occasion?: Occasion): string {
  if (goals.length > 1 && holds) return 'Every goal is met.';
  if (goals.length > 1 && during && occasion?.is === 'round-over')
    return 'Time is up, and the goals were never all met at once.';
  return `The goal is ${holds ? 'met' : 'missed'}: ${aimTitle(game, aim)}.`;
}

function standingOf(game: Game, mission: Mission, id: string, aim: Aim, occasion?: Occasion): Standing {
  const measured = measure(game, aim);
  const { progress } = measured;
  const missed =
    pastOf(game).broken.includes(id) || (game.world.ending?.goal === id && game.world.ending.outcome === 'lost');
  const holds = measured.holds && !missed && !(mission.during && occasion?.is === 'round-over');
  const decided = missed || measured.final || isDue(game, mission, occasion) || (holds ? mission.during : aim.always);
  if (!decided) return { status: 'open', holds, progress };
  return { status: holds ? 'met' : 'failed', holds, progress, cause: causeOf(game, mission, aim, holds, occasion) };
}

/** The packs' goals, with a mission in place of those that must be won. */
export function withMission(game: Game, goals: readonly Goal[]): readonly Goal[] {
  const { mission } = game.world;
  if (!mission) return goals;
  const own = aimsOf(mission).map(
    ({ aim, id, stake }): Goal => ({
      id,
      stake,
      title: aimTitle(game, aim),
      judge: (now, occasion) => standingOf(now, mission, id, aim, occasion),
    }),
  );
  return [...goals.filter(({ stake }) => stake === 'kept'), ...own];
}

function remember<Key extends keyof NonNullable<Mission['past']>>(
  game: Game,
  key: Key,
  item: NonNullable<Mission['past']>[Key][number],
): void {
  const past = pastOf(game);
  must(game.world.mission, 'a mission').past = { ...past, [key]: unique([...past[key], item]) };
}

export const missionRecord = listen(
  { id: 'end.win', title: 'Goals' },
  {
    *reachedCamp(game, refugees) {
      remember(game, 'saved', refugees.id);
    },
    *mishap(game, mishap) {
      remember(game, 'mishaps', mishap);
    },
    *atRest(game) {
      for (const { aim, id } of aimsOf(must(game.world.mission, 'a mission'))) {
        if (aim.always && !measure(game, aim).holds) remember(game, 'broken', id);
      }
    },
  },
  ({ world }) => !!world.mission,
);
