import { useState } from 'react';
import {
  type Entry,
  entriesIn,
  type Length,
  type Level,
  lengthsOf,
  type Setup,
  tooEarly,
  watchNewGame,
} from '../../../engine/app';
import { randomSeed } from '../../../store/session';
import { houseRulesFor, MODULES } from '../common/modules';

export const SEATS = [1, 2, 3, 4];
export const LARGEST_SEED = 2 ** 32 - 1;

/** A Hero's id, or null for one at random. */
export type Pick = string | null;

interface Box {
  level: Level;
  modules: string[];
}

export interface Form extends Box {
  length: Length;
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
  modules: MODULES.filter(({ usual }) => usual).map(({ id }) => id),
  houseRules: [],
  players: 1,
  names: SEATS.map(() => ''),
  heroes: SEATS.map(() => null),
  heroic: null,
  seed: '',
};

export const unitsOf = (role: 'hero' | 'heroic', game: Box): Entry[] =>
  entriesIn(game).filter((entry) => entry.kind === 'unit' && entry.role === role);

/** The form without what its level and modules rule out. That comes back if they do. */
function allowed(form: Form): Form {
  const { level, length, houseRules, heroes, heroic } = form;
  const modules = MODULES.map(({ id }) => id).filter((id) => form.modules.includes(id) && !tooEarly(id, level));
  const game = { level, modules };
  const among = (entries: Entry[], pick: Pick) => (entries.some(({ id }) => id === pick) ? pick : null);
  return {
    ...form,
    modules,
    length: lengthsOf(level).includes(length) ? length : 'standard',
    houseRules: houseRules.filter((id) => among(houseRulesFor(game), id)),
    heroes: heroes.map((pick) => among(unitsOf('hero', game), pick)),
    heroic: among(unitsOf('heroic', game), heroic),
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
      // The screen knows nothing of the modules that wait for a higher level.
      const waiting = wanted.modules.filter((id) => tooEarly(id, wanted.level));
      draft = { ...wanted, ...fields, modules: [...new Set([...(fields.modules ?? wanted.modules), ...waiting])] };
      setWanted(draft);
    },
    putAway() {
      [started, draft] = [wanted, undefined];
      history.replaceState({ started: true }, '');
    },
  };
}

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
