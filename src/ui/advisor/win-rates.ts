export interface WinRate {
  level: number;
  modules: string[];
  /** Whether the games were played with the house rule for an easier night. */
  easier: boolean;
  wins: number;
  games: number;
}

/** The advisor's results, solo at standard length. docs/performance.md gives the method. */
export const WIN_RATES: WinRate[] = [{ level: 2, modules: ['trains', 'rumors'], easier: false, wins: 6, games: 24 }];
