import type { Game, Goal, Occasion, Standing } from '../kernel/game';
import { must } from '../kernel/lists';
import type { Place } from './words';

declare module '../kernel/game' {
  interface Occasions {
    /** Zeds are in Town Center, having beaten its defenders if it was `defended`. */
    breach: { from: Place | null; defended: boolean };
    'no-chaos-left': { place: Place };
    'round-over': Record<never, never>;
    dawn: Record<never, never>;
  }

  interface RuleSet {
    aims: AimRules;
  }
}

declare module '../kernel/world' {
  interface World {
    mission?: Mission;
  }
}

/** The fields of each kind of aim that a scenario can set. */
// biome-ignore lint/suspicious/noEmptyInterface: packs and the scenario format add to it
export interface AimFields {}

export type AimOf<Is extends keyof AimFields> = { [Kind in Is]: { is: Kind; say?: string } & AimFields[Kind] }[Is];
export type Aim = AimOf<keyof AimFields>;

export interface Measure {
  holds: boolean;
  /** Nothing can change that any more. */
  final?: boolean;
  progress?: Standing['progress'];
}

export interface AimRule<Is extends keyof AimFields> {
  measure(game: Game, aim: AimOf<Is>): Measure;
  title(game: Game, aim: AimOf<Is>): string;
}

export type AimRules = { [Is in keyof AimFields]?: AimRule<Is> };

/** A scenario's own goals, in place of holding out until dawn. */
export interface Mission {
  /** All must hold at once. */
  goals: Aim[];
  /** They are judged as this round's Action Phase opens, or with `during` at any rest until it ends. Else at dawn. */
  round?: number;
  during?: boolean;
}

export const aimRuleOf = <Is extends keyof AimFields>(game: Game, is: Is): AimRule<Is> =>
  must<AimRule<Is>>(game.rules.aims[is], is);

function isDue({ world }: Game, { round = Infinity, during }: Mission, occasion?: Occasion): boolean {
  if (world.ending || occasion?.is === 'dawn') return true;
  if (world.round < round) return false;
  return occasion?.is === 'round-over' || (occasion?.is === 'rest' && !during && world.phase === 'action');
}

function goalFor(game: Game, mission: Mission, aim: Aim, index: number): Goal {
  const rule = aimRuleOf(game, aim.is);
  const title = aim.say ?? rule.title(game, aim);
  const judge = (now: Game, occasion?: Occasion): Standing => {
    const { holds, final, progress } = rule.measure(now, aim);
    const tooLate = mission.during && occasion?.is === 'round-over';
    const decided = final || isDue(now, mission, occasion) || (mission.during && holds);
    if (!decided) return { status: 'open', progress };
    return holds && !tooLate
      ? { status: 'met', progress, cause: `The goal is met: ${title}.` }
      : { status: 'failed', progress, cause: `The goal is missed: ${title}.` };
  };
  return { id: `goal-${index + 1}`, title, stake: 'won', judge };
}

/** The packs' goals, with a mission in place of those that must be won. */
export function withMission(game: Game, goals: readonly Goal[]): readonly Goal[] {
  const { mission } = game.world;
  if (!mission) return goals;
  const own = mission.goals.map((aim, index) => goalFor(game, mission, aim, index));
  return [...goals.filter(({ stake }) => stake === 'kept'), ...own];
}
