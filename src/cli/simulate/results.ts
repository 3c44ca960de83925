import { type Action, type DirectPath, RUMORS, rumorsFound, type World } from '../../engine/app';

const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/** Wilson's 95% interval, which stays sound when there are few wins or few losses. */
export function interval95(wins: number, games: number): [number, number] {
  const z = 1.96;
  const middle = (wins + (z * z) / 2) / (games + z * z);
  const half = (z / (games + z * z)) * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4);
  return [rounded(Math.max(0, middle - half)), rounded(middle + half)];
}

const CAUSES: Record<string, 'townCenter' | 'chaos'> = { 'town-center': 'townCenter', 'chaos-pool': 'chaos' };

/** Adds games up as they end, and keeps none of them. */
export class Results {
  private games = 0;
  private wins = 0;
  private rounds = 0;
  private rumors = 0;
  private readonly lossCauses = { townCenter: 0, chaos: 0, goal: 0 };
  private readonly used: Record<string, number> = {};
  private carried = 0;
  /** In the game that is under way. */
  private readonly played = new Set<string>();

  /** For the actions of one game. */
  watcher(): (table: DirectPath, action: Action) => void {
    const carried = new Set<string>();
    return ({ world }, action) => {
      if (action.type === 'use-rumor') this.played.add(action.rumor);
      if (action.type !== 'move-train') return;
      const rider = world.units.find(({ whileHere }) => whileHere.aboard === action.train);
      if (rider && !carried.has(rider.id)) this.carried++;
      if (rider) carried.add(rider.id);
    };
  }

  add(world: World): void {
    const { ending, round } = world;
    this.games++;
    this.rounds += round;
    this.rumors += rumorsFound({ world }).length;
    for (const id of rumorsFound({ world })) {
      if (this.played.has(id) || !RUMORS.get(id)?.play) this.used[id] = (this.used[id] ?? 0) + 1;
    }
    this.played.clear();
    if (ending?.outcome === 'won') this.wins++;
    else this.lossCauses[CAUSES[ending?.goal ?? ''] ?? 'goal']++;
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
    `${summary.gamesPerSecond.toFixed(1)} games a second`,
  ].join('\n');
