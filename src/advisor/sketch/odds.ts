import { fightColumn, tableOf } from '../../engine/app';
import { isDead, type Profile, sideOf, strengthAt } from './piece';

const ROW_CHANCES = [1, 5, 9, 6, 9, 5, 1].map((ways) => ways / 36);

export interface Blow {
  chance: number;
  won: boolean;
  dealt: number;
  taken: number;
}

/** The chance that each number of `hits` lands. */
function landing(hits: number, guard: number): number[] {
  let chances = [1];
  for (let hit = 0; hit < hits; hit++) {
    chances = [...chances, 0].map((chance, landed) => chance * guard + (chances[landed - 1] ?? 0) * (1 - guard));
  }
  return chances;
}

/** Joins blows that are alike, with their average Hits. The likeliest comes first. */
function grouped(blows: readonly Blow[], likeness: (blow: Blow) => number): Blow[] {
  const groups = new Map<number, Blow>();
  for (const blow of blows) {
    const group = groups.get(likeness(blow)) ?? { ...blow, chance: 0 };
    if (blow.chance === 0) continue;
    group.chance += blow.chance;
    group.dealt += ((blow.dealt - group.dealt) * blow.chance) / group.chance;
    group.taken += ((blow.taken - group.taken) * blow.chance) / group.chance;
    groups.set(likeness(blow), group);
  }
  return [...groups.values()].sort((a, b) => b.chance - a.chance);
}

/** A rough worth of one result, for choosing a fighter or a reroll. */
export const blowWorth = ({ won, dealt, taken }: Omit<Blow, 'chance'>, hitWorth = 1.5): number =>
  (won ? 3 : 0) + dealt - taken * hitWorth;

export const meanOf = (blows: readonly Blow[], value: (blow: Blow) => number): number =>
  blows.reduce((sum, blow) => sum + blow.chance * value(blow), 0);

export const blowsOf = (results: readonly { dealt: number; taken: number; foesLose: boolean }[]): Blow[] =>
  results.map(({ dealt, taken, foesLose }, row) => ({ chance: ROW_CHANCES[row] ?? 0, won: foesLose, dealt, taken }));

function withReroll(blows: Blow[]): Blow[] {
  const mean = meanOf(blows, (blow) => blowWorth(blow));
  const again = meanOf(blows, (blow) => Number(blowWorth(blow) < mean));
  return blows.map((blow) => ({ ...blow, chance: blow.chance * (again + Number(blowWorth(blow) >= mean)) }));
}

export interface FightOdds {
  /** By who wins and what becomes of the fighter. */
  rough: Blow[];
  /** Also by the Hits dealt, in whole Hits. */
  fine: Blow[];
  win: number;
  dealt: number;
  death: number;
  /** Above 0 for a fight worth having. */
  merit: number;
}

function workOut(profile: Profile, hits: number, column: number, doomed: boolean): FightOdds {
  const part = (at: number, share: number, harms: number) =>
    blowsOf(tableOf('hand-to-hand').flatMap((row) => row[at] ?? [])).map((blow) => ({
      ...blow,
      chance: blow.chance * share,
      taken: blow.taken * harms,
    }));
  const printed = [...part(column, 1 - profile.ambush, 1), ...part(Math.min(6, column + 2), profile.ambush, 0)];
  const blows = (profile.rerolls ? withReroll(printed) : printed).flatMap((blow) =>
    landing(blow.taken, profile.guard).map((chance, taken) => ({
      chance: blow.chance * chance,
      won: profile.alwaysWins || (blow.won && !doomed),
      dealt: blow.dealt + profile.extraHits,
      taken: Math.min(taken, profile.diesAt - hits),
    })),
  );
  const dies = ({ taken }: Blow) => Number(isDead(profile, hits + taken));
  const fate = (blow: Blow) => Number(blow.won) + 2 * (sideOf(profile, hits + blow.taken) + dies(blow));
  const fine = grouped(blows, (blow) => fate(blow) + (blow.won ? 8 * blow.dealt : 0));
  const harm = (blow: Blow) => (blow.taken / profile.diesAt + dies(blow)) * 0.5 * mightOf(profile);
  return {
    rough: grouped(blows, fate),
    fine: fine.map((blow) => ({ ...blow, dealt: Math.round(blow.dealt), taken: Math.round(blow.taken) })),
    win: meanOf(blows, ({ won }) => Number(won)),
    dealt: meanOf(blows, ({ dealt }) => dealt),
    death: meanOf(blows, dies),
    merit: meanOf(blows, (blow) => blowWorth(blow, 0) - harm(blow)),
  };
}

/** A rough worth of an unhurt fighter, on the scale of Strength. */
export const mightOf = (profile: Profile): number =>
  profile.strength[0] * (1 + 0.2 * profile.defenceShift + 0.5 * profile.guard + profile.ambush) +
  2 * profile.characterActions +
  (profile.role === 'hero' ? 1 : 0);

/** The part of that worth which its Hits have taken. */
export const woundsOf = (profile: Profile, hits: number): number => (mightOf(profile) * hits) / profile.diesAt;

const fights = new Map<number, FightOdds>();

export function oddsInColumn(profile: Profile, hits: number, column: number, doomed = false): FightOdds {
  const wholeHits = Math.round(hits);
  const key = ((profile.seed >>> 9) * 8 + wholeHits) * 16 + column * 2 + Number(doomed);
  let odds = fights.get(key);
  if (!odds) {
    odds = workOut(profile, wholeHits, column, doomed);
    fights.set(key, odds);
  }
  return odds;
}

export function fightOdds(profile: Profile, hits: number, foes: number, shift: number, doomed = false): FightOdds {
  const column = Math.max(0, Math.min(6, fightColumn(strengthAt(profile, hits), foes) + shift));
  return oddsInColumn(profile, hits, column, doomed);
}

export const SHOTS = [0, 1, 2, 3, 4, 5, 6].map((column) =>
  grouped(blowsOf(tableOf('gunfire').flatMap((row) => row[column] ?? [])), ({ dealt }) => dealt),
);
const MEAN_SHOTS = SHOTS.map((blows) => meanOf(blows, ({ dealt }) => dealt));

const gunColumn = (profile: Profile, hits: number, range: number): number | undefined =>
  profile.guns[sideOf(profile, hits)][range - 1];

export function meanShot(profile: Profile, hits: number, range: number): number {
  const column = range > 0 && range < 4 ? gunColumn(profile, hits, range) : undefined;
  return column === undefined ? 0 : (MEAN_SHOTS[column] ?? 0);
}

/** How much Strength a Hit on this Zed goes toward taking away. A mob's Hits go to the highest. */
export function targetWorth(profile: Profile, hits: number): number {
  if (profile.role === 'spreader') return 0;
  const now = strengthAt(profile, hits);
  const toKill = (now + 2) / (profile.diesAt - hits);
  return sideOf(profile, hits) ? toKill : Math.max(toKill, (now - profile.strength[1]) / (profile.turnsAt - hits));
}
