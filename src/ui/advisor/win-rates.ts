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
  { level: 0, modules: [], easier: false, wins: 48, games: 60 },
  { level: 1, modules: [], easier: false, wins: 46, games: 60 },
  { level: 2, modules: [], easier: false, wins: 20, games: 40 },
  { level: 2, modules: ['rumors'], easier: false, wins: 21, games: 40 },
  { level: 2, modules: ['trains'], easier: false, wins: 26, games: 40 },
  { level: 2, modules: ['trains', 'rumors'], easier: false, wins: 148, games: 200 },
  { level: 3, modules: ['trains', 'rumors'], easier: false, wins: 37, games: 60 },
  { level: 4, modules: ['trains', 'rumors'], easier: false, wins: 35, games: 60 },
  { level: 5, modules: ['trains', 'rumors'], easier: false, wins: 23, games: 60 },
  { level: 0, modules: [], easier: true, wins: 20, games: 20 },
  { level: 1, modules: [], easier: true, wins: 19, games: 20 },
  { level: 2, modules: ['trains', 'rumors'], easier: true, wins: 19, games: 20 },
  { level: 3, modules: ['trains', 'rumors'], easier: true, wins: 17, games: 20 },
  { level: 4, modules: ['trains', 'rumors'], easier: true, wins: 18, games: 20 },
  { level: 5, modules: ['trains', 'rumors'], easier: true, wins: 17, games: 20 },
];
