import { useState } from 'react';
import { ENTRIES, type Entry, type Length, type Level, lengthsOf, type Setup, watchNewGame } from '../../engine/app';
import { MODULES } from './modules';

export const SEATS = [1, 2, 3, 4];
export const LARGEST_SEED = 2 ** 32 - 1;

/** A Hero's id, or null for one at random. */
export type Pick = string | null;

export interface Form {
  level: Level;
  length: Length;
  modules: string[];
  houseRules: string[];
  players: number;
  names: string[];
  /** One for each starting Hero. The players own the first, in the order of their seats. */
  heroes: Pick[];
  heroic: Pick;
  seed: string;
}

export const BLANK: Form = {
  level: 2,
  length: 'standard',
  modules: MODULES.map(({ id }) => id),
  houseRules: [],
  players: 1,
  names: SEATS.map(() => ''),
  heroes: SEATS.map(() => null),
  heroic: null,
  seed: '',
};

export const unitsOf = (role: 'hero' | 'heroic', level: Level): Entry[] =>
  ENTRIES.filter((entry) => entry.kind === 'unit' && entry.role === role && (entry.level ?? 1) <= level);

export const houseRulesFor = (modules: string[]): Entry[] =>
  ENTRIES.filter(
    ({ kind, id }) =>
      kind === 'house' && MODULES.every((module) => modules.includes(module.id) || !module.houseRules.includes(id)),
  );

/** The form without what its level and modules rule out. That comes back if they do. */
function allowed(form: Form): Form {
  const { level, length, modules, houseRules, heroes, heroic } = form;
  const among = (entries: Entry[], pick: Pick) => (entries.some(({ id }) => id === pick) ? pick : null);
  return {
    ...form,
    length: lengthsOf(level).includes(length) ? length : 'standard',
    houseRules: houseRules.filter((id) => among(houseRulesFor(modules), id)),
    heroes: heroes.map((pick) => among(unitsOf('hero', level), pick)),
    heroic: among(unitsOf('heroic', level), heroic),
  };
}

let draft: Form | undefined;
let started: Form | undefined;

/** The form outlives the screen. Once its game has started, only the way back leads to it, and New game is blank. */
export function useForm() {
  const [wanted, setWanted] = useState(() => draft ?? (history.state?.started && started ? started : BLANK));
  return {
    form: allowed(wanted),
    change(fields: Partial<Form>) {
      draft = { ...wanted, ...fields };
      setWanted(draft);
    },
    putAway() {
      [started, draft] = [wanted, undefined];
      history.replaceState({ started: true }, '');
    },
  };
}

export const randomSeed = () => Math.floor(Math.random() * 1_000_000);

/** A typed seed, a random one for an empty field, or null for anything else. */
export function seedOf(typed: string): number | null {
  const digits = typed.normalize('NFKC').replace(/\s/g, '');
  if (digits === '') return randomSeed();
  return /^\d+$/.test(digits) && Number(digits) <= LARGEST_SEED ? Number(digits) : null;
}

const named = (picks: Pick[]) => picks.filter((pick) => pick !== null);

export function setupOf({ level, length, modules, houseRules, players, heroes, heroic }: Form, seed: number): Setup {
  const setup = { level, length, modules, houseRules, players, heroes: named([...heroes, heroic]), seed };
  const gap = heroes.indexOf(null);
  if (players === 1 || gap < 0 || named(heroes.slice(gap)).length === 0) return setup;
  // A setup hands out its Heroes in order, so a seat that picks none is given one of those that the seed deals.
  const { units } = watchNewGame(setup).state.world;
  const dealt = units.filter(({ role, is }) => role === 'hero' && !heroes.includes(is)).map(({ is }) => is);
  return { ...setup, heroes: named([...heroes.map((pick) => pick ?? dealt.shift() ?? null), heroic]) };
}
