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
  { level: 0, modules: [], easier: false, wins: 28, games: 60 },
  { level: 1, modules: [], easier: false, wins: 40, games: 60 },
  { level: 2, modules: [], easier: false, wins: 9, games: 40 },
  { level: 2, modules: ['rumors'], easier: false, wins: 10, games: 40 },
  { level: 2, modules: ['trains'], easier: false, wins: 22, games: 40 },
  { level: 2, modules: ['trains', 'rumors'], easier: false, wins: 92, games: 200 },
  { level: 3, modules: ['trains', 'rumors'], easier: false, wins: 16, games: 60 },
  { level: 4, modules: ['trains', 'rumors'], easier: false, wins: 11, games: 30 },
  { level: 5, modules: ['trains', 'rumors'], easier: false, wins: 3, games: 60 },
  { level: 0, modules: [], easier: true, wins: 16, games: 20 },
  { level: 1, modules: [], easier: true, wins: 17, games: 20 },
  { level: 2, modules: ['trains', 'rumors'], easier: true, wins: 20, games: 20 },
  { level: 3, modules: ['trains', 'rumors'], easier: true, wins: 17, games: 20 },
  { level: 4, modules: ['trains', 'rumors'], easier: true, wins: 14, games: 20 },
  { level: 5, modules: ['trains', 'rumors'], easier: true, wins: 12, games: 20 },
];
