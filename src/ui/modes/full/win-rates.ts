export interface Tally {
  wins: number;
  games: number;
}

interface WinRate extends Tally {
  level: number;
  modules: string[];
  houseRules: string[];
}

/** The advisor's results, solo at standard length with random Heroes. Method: docs/contributing/performance.md. */
export const WIN_RATES: WinRate[] = [
  { level: 0, modules: [], houseRules: [], wins: 48, games: 60 },
  { level: 1, modules: [], houseRules: [], wins: 46, games: 60 },
  { level: 2, modules: [], houseRules: [], wins: 20, games: 40 },
  { level: 2, modules: ['rumors'], houseRules: [], wins: 21, games: 40 },
  { level: 2, modules: ['trains'], houseRules: [], wins: 26, games: 40 },
  { level: 2, modules: ['trains', 'rumors'], houseRules: [], wins: 146, games: 200 },
  { level: 3, modules: ['trains', 'rumors'], houseRules: [], wins: 37, games: 60 },
  { level: 4, modules: ['trains', 'rumors'], houseRules: [], wins: 35, games: 60 },
  { level: 5, modules: ['trains', 'rumors'], houseRules: [], wins: 37, games: 100 },
  { level: 2, modules: ['trains', 'rumors'], houseRules: ['word-gets-around'], wins: 94, games: 100 },
  { level: 0, modules: [], houseRules: ['easier-night'], wins: 20, games: 20 },
  { level: 1, modules: [], houseRules: ['easier-night'], wins: 19, games: 20 },
  { level: 2, modules: ['trains', 'rumors'], houseRules: ['easier-night'], wins: 19, games: 20 },
  { level: 3, modules: ['trains', 'rumors'], houseRules: ['easier-night'], wins: 17, games: 20 },
  { level: 4, modules: ['trains', 'rumors'], houseRules: ['easier-night'], wins: 18, games: 20 },
  { level: 5, modules: ['trains', 'rumors'], houseRules: ['easier-night'], wins: 17, games: 20 },
];
