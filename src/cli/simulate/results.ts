import { DAYS } from '../../campaign/week/week';
import { type Action, type DirectPath, RUMORS, type World } from '../../engine/app';

const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/** Wilson's 95% interval, which stays sound when there are few wins or few losses. */
export function interval95(wins: number, games: number): [number, number] {
  const z = 1.96;
  const middle = (wins + (z * z) / 2) / (games + z * z);
  const half = (z / (games + z * z)) * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4);
  return [rounded(Math.max(0, middle - half)), rounded(middle + half)];
}

const CAUSES: Record<string, 'townCenter' | 'chaos'> = { 'town-center': 'townCenter', 'chaos-pool': 'chaos' };

/** What is kept of one game, or of one Week. */
export interface Played {
  /** The id of the goal that lost it; null for a win. */
  lostTo: string | null;
  rounds: number;
  found: string[];
  used: string[];
  carried: number;
  /** Of a Week: each errand that was seen through to dawn, and the day on which the town fell. */
  errands?: { kind: string; met: boolean }[];
  fellOn?: string | undefined;
}

/** Follows the actions of a game, or of the Nights of a Week. */
export function notebook() {
  const [played, carried] = [new Set<string>(), new Set<string>()];
  return {
    watch({ world }: DirectPath, action: Action): void {
      if (action.type === 'use-rumor') played.add(action.rumor);
      const rider =
        action.type === 'move-train' && world.units.find(({ whileHere }) => whileHere.aboard === action.train);
      if (rider) carried.add(rider.id);
    },
    close: ({ ending }: World, rounds: number, found: string[], held = found): Played => ({
      lostTo: ending?.outcome === 'won' ? null : (ending?.goal ?? ''),
      rounds,
      found,
      used: held.filter((id) => played.has(id) || !RUMORS.get(id)?.play),
      carried: carried.size,
    }),
  };
}

/** Adds games up as they end, and keeps none of them. */
export class Results {
  private games = 0;
  private wins = 0;
  private rounds = 0;
  private rumors = 0;
  private carried = 0;
  private readonly lossCauses = { townCenter: 0, chaos: 0, goal: 0 };
  private readonly used: Record<string, number> = {};
  private week?: { lostOn: Record<string, number>; errands: Record<string, { played: number; met: number }> };

  add({ lostTo, rounds, found, used, carried, errands, fellOn }: Played): void {
    this.games++;
    this.rounds += rounds;
    this.rumors += found.length;
    this.carried += carried;
    for (const id of used) this.used[id] = (this.used[id] ?? 0) + 1;
    if (lostTo === null) this.wins++;
    else this.lossCauses[CAUSES[lostTo] ?? 'goal']++;
    if (!errands) return;
    this.week ??= { lostOn: Object.fromEntries(DAYS.map((day) => [day, 0])), errands: {} };
    if (fellOn) this.week.lostOn[fellOn] = (this.week.lostOn[fellOn] ?? 0) + 1;
    for (const { kind, met } of errands) {
      const before = this.week.errands[kind] ?? { played: 0, met: 0 };
      this.week.errands[kind] = { played: before.played + 1, met: before.met + Number(met) };
    }
  }

  summary(seconds: number) {
    const { games, wins, lossCauses } = this;
    return {
      games,
      wins,
      winRate: rounded(wins / games),
      interval95: interval95(wins, games),
      lossCauses,
      roundsPerGame: rounded(this.rounds / games),
      rumorsRevealedPerGame: rounded(this.rumors / games),
      refugeesCarriedPerGame: rounded(this.carried / games),
      rumorsUsed: this.used,
      ...this.week,
      gamesPerSecond: rounded(games / seconds),
    };
  }
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export const sayResults = (summary: ReturnType<Results['summary']>): string =>
  [
    `Won ${summary.wins} of ${summary.games}: ${percent(summary.winRate)} (95% interval ${summary.interval95.map(percent).join(' to ')})`,
    `Lost ${summary.lossCauses.townCenter} to Zeds in Town Center and ${summary.lossCauses.chaos} to Chaos${summary.lossCauses.goal ? `, and missed the goal in ${summary.lossCauses.goal}` : ''}`,
    `Per game: ${summary.roundsPerGame.toFixed(1)} rounds, ${summary.rumorsRevealedPerGame.toFixed(2)} rumors revealed, ${summary.refugeesCarriedPerGame.toFixed(2)} Refugees carried by train`,
    ...(summary.lostOn && summary.errands
      ? [
          `Lost on: ${Object.entries(summary.lostOn)
            .map((day) => day.join(' '))
            .join(', ')}`,
          `Errands met: ${Object.entries(summary.errands)
            .map(([kind, { played, met }]) => `${kind} ${met} of ${played}`)
            .join(', ')}`,
        ]
      : []),
    `${summary.gamesPerSecond.toFixed(1)} games a second`,
  ].join('\n');
