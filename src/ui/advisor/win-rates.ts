export interface WinRate {
  level: number;
  modules: string[];
  /** Whether the games were played with the house rule for an easier night. */
  easier: boolean;
  wins: number;
  games: number;
}

/** The advisor's results, solo at standard length. docs/performance.md gives the method. */
export const WIN_RATES: WinRate[] = [
  { level: 2, modules: [], easier: false, wins: 20, games: 100 },
  { level: 2, modules: ['rumors'], easier: false, wins: 24, games: 100 },
  { level: 2, modules: ['trains'], easier: false, wins: 42, games: 100 },
  { level: 2, modules: ['trains', 'rumors'], easier: false, wins: 48, games: 100 },
  { level: 3, modules: ['trains', 'rumors'], easier: false, wins: 12, games: 60 },
  { level: 4, modules: ['trains', 'rumors'], easier: false, wins: 12, games: 40 },
  { level: 5, modules: ['trains', 'rumors'], easier: false, wins: 7, games: 60 },
  { level: 2, modules: ['trains', 'rumors'], easier: true, wins: 170, games: 200 },
  { level: 3, modules: ['trains', 'rumors'], easier: true, wins: 18, games: 30 },
  { level: 4, modules: ['trains', 'rumors'], easier: true, wins: 21, games: 30 },
  { level: 5, modules: ['trains', 'rumors'], easier: true, wins: 15, games: 30 },
];
