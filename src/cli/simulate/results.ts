import type { World } from '../../engine/app';

const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/** Wilson's 95% interval, which stays sound when there are few wins or few losses. */
export function interval95(wins: number, games: number): [number, number] {
  const z = 1.96;
  const middle = (wins + (z * z) / 2) / (games + z * z);
  const half = (z / (games + z * z)) * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4);
  return [rounded(Math.max(0, middle - half)), rounded(middle + half)];
}

/** Adds games up as they end, and keeps none of them. */
export class Results {
  private games = 0;
  private wins = 0;
  private rounds = 0;
  private rumors = 0;
  private readonly lossCauses = { townCenter: 0, chaos: 0 };

  add({ ending, round, rumors }: World): void {
    this.games++;
    this.rounds += round;
    this.rumors += Object.values(rumors?.out ?? {}).filter(({ is }) => is !== 'hidden').length;
    if (ending?.outcome === 'won') this.wins++;
    else this.lossCauses[ending?.goal === 'town-center' ? 'townCenter' : 'chaos']++;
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
      gamesPerSecond: rounded(games / seconds),
    };
  }
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export const sayResults = (summary: ReturnType<Results['summary']>): string =>
  [
    `Won ${summary.wins} of ${summary.games}: ${percent(summary.winRate)} (95% interval ${summary.interval95.map(percent).join(' to ')})`,
    `Lost ${summary.lossCauses.townCenter} to Zeds in Town Center and ${summary.lossCauses.chaos} to Chaos`,
    `Per game: ${summary.roundsPerGame.toFixed(1)} rounds, ${summary.rumorsRevealedPerGame.toFixed(2)} rumors revealed`,
    `${summary.gamesPerSecond.toFixed(1)} games a second`,
  ].join('\n');
