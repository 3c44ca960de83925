import type { Game, Goal, Occasion, Standing } from '../../kernel/game';
import { listen } from '../../kernel/listener';
import { must, unique } from '../../kernel/lists';
import { type Aim, type AimFields, type AimOf, type AimRule, type Mission, pastOf, type When } from './aim';
import { isTimeUp, lastRound } from './deadline';

const ruleOf = <Is extends keyof AimFields>(game: Game, { is }: { is: Is }) =>
  must<AimRule<Is>>(game.rules.aims[is], is);
const measure = <Is extends keyof AimFields>(game: Game, aim: AimOf<Is> & { is: Is }) =>
  ruleOf<Is>(game, aim).measure(game, aim);
const plainTitle = <Is extends keyof AimFields>(game: Game, aim: AimOf<Is> & { is: Is }) =>
  ruleOf<Is>(game, aim).title(game, aim);
export const aimTitle = <Is extends keyof AimFields>(game: Game, aim: AimOf<Is> & { is: Is }) =>
  aim.say ?? plainTitle<Is>(game, aim);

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

const holdsOut = ({ is }: Aim) => is === 'dawn';

/** Whether the game is won the moment that all its goals hold. */
const endsEarly = (game: Game, { goals, during }: Mission) =>
  during ? !goals.some(holdsOut) : goals.every((aim) => !aim.always && ruleOf(game, aim).when === 'any-time');

function whenOf(game: Game, mission: Mission, aim: Aim, stake: Goal['stake']): When {
  const own = aim.always ? 'throughout' : ruleOf(game, aim).when;
  if (own) return own;
  if (!endsEarly(game, mission)) return 'deadline';
  return stake === 'side' ? 'end' : 'together';
}

/** Several goals are won together, and their time runs out together, so none of them is named for that. */
function causeOf(game: Game, { goals, during }: Mission, aim: Aim, holds: boolean, occasion?: Occasion): string {
  if (goals.length > 1 && holds) return 'Every goal is met.';
  if (goals.length > 1 && during && occasion?.is === 'round-over')
    return 'Time is up, and the goals were never all met at once.';
  return `The goal is ${holds ? 'met' : 'missed'}: ${aimTitle(game, aim)}.`;
}

function standingOf(game: Game, mission: Mission, id: string, aim: Aim, occasion?: Occasion): Standing {
  const { ending } = game.world;
  const { isGauge, isFloor, progress, ...measured } = measure(game, aim);
  const numbers = isGauge ? { gauge: progress?.[0], isFloor } : { progress };
  const timeUp = isTimeUp(game, mission, occasion);
  const won = ending?.outcome === 'won';
  const racing = !!mission.during && endsEarly(game, mission);
  const missed =
    pastOf(game).broken.includes(id) ||
    (ending?.goal === id && !won) ||
    (won && holdsOut(aim) && !timeUp) ||
    (racing && occasion?.is === 'round-over' && timeUp);
  const holds = measured.holds && !missed;
  // Goals that race the clock do not count between two rounds.
  const allHold = () =>
    racing && !ending && occasion?.is !== 'round-over' && mission.goals.every((goal) => measure(game, goal).holds);
  // A game that is lost early leaves the rest open: their time never came.
  const decided = missed || measured.final || timeUp || won || (holds ? !holdsOut(aim) && allHold() : aim.always);
  if (!decided) return { status: 'open', holds, ...numbers };
  return { status: holds ? 'met' : 'failed', holds, ...numbers, cause: causeOf(game, mission, aim, holds, occasion) };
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
      terms: { aim, plain: plainTitle(game, aim), when: whenOf(game, mission, aim, stake), round: lastRound(game) },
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
