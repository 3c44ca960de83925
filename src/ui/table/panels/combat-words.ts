import { type Combat, type CombatResult, combatTable, type Fate, percent } from '../../../engine/app';

interface CombatWords {
  name: string;
  /** What the cells of the table count. */
  counts: string;
  cell(result: Pick<CombatResult, 'dealt' | 'taken'>): string;
  isBad(result: CombatResult): boolean;
  /** The two ends of the bar of chances, and the good one after a percentage. */
  bad: string;
  good: string;
  chance: string;
  /** The Hits to expect. */
  likely(dealt: string, taken: string): string;
}

const GUNFIRE: CombatWords = {
  name: 'Gunfire',
  counts: 'Hits on the target',
  cell: ({ dealt }) => `${dealt}`,
  isBad: ({ dealt }) => dealt === 0,
  bad: 'Miss',
  good: 'Hit',
  chance: 'to hit',
  likely: (dealt) => `About ${dealt} Hits`,
};

const AMBUSH: CombatWords = {
  name: 'Ambush',
  counts: 'Hits on you',
  cell: ({ taken }) => `${taken}`,
  isBad: ({ taken }) => taken > 0,
  bad: 'Hurt',
  good: 'Unhurt',
  chance: 'unhurt',
  likely: (_, taken) => `About ${taken} Hits on you`,
};

export function wordsFor({ kind, foes }: Combat): CombatWords {
  if (kind === 'gunfire') return GUNFIRE;
  if (foes.length === 0) return AMBUSH;
  return {
    name: 'Hand-to-hand',
    counts: 'Hits on them / on you',
    cell: ({ dealt, taken }) => `${dealt} / ${taken}`,
    isBad: ({ foesLose }) => !foesLose,
    bad: 'You lose',
    good: 'You win',
    chance: 'to win',
    likely: (dealt, taken) => `About ${dealt} Hits on them, ${taken} on you`,
  };
}

/** A fight that the loser retreats from. */
export const isMelee = ({ kind, foes }: Combat) => kind === 'hand-to-hand' && foes.length > 0;

/** A chance that further dice take part in is only sampled. */
export const sayChance = ({ exact }: Fate, chance: number) =>
  `${exact || chance === 0 ? '' : 'about '}${percent(chance)}`;

/** "83% to win · down 17%". */
export function sayFate(combat: Combat, fate: Fate): string {
  const odds = isMelee(combat) || combat.kind === 'gunfire' ? fate.won : combatTable(combat).success;
  const down = fate.down > 0 ? ` · down ${sayChance(fate, fate.down)}` : '';
  return `${percent(odds)} ${wordsFor(combat).chance}${down}`;
}
