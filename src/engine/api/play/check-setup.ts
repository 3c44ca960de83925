import { list } from '../../kernel/english';
import { unique } from '../../kernel/lists';
import { type Refusal, refuse } from '../../kernel/refusal';
import type { World } from '../../kernel/world';
import { PACKS } from '../../packs/all-packs';
import { blankWorld } from '../../rules/round/blank-world';
import { STARTING_HEROES } from '../../rules/round/setup';
import type { Level } from '../../rules/words';
import type { Setup } from '../../rules/world';
import { choicesIn, lengthsOf, levelTitle } from '../packs';
import { ruleSetFor } from '../rule-set';

const DEFAULT_SEED = 1;

export function fillSetup({ level, modules, length, players, heroes, houseRules, seed }: Setup): Required<Setup> {
  return {
    level,
    modules: choicesIn('modules').filter((id) => modules.includes(id)),
    length: length ?? 'standard',
    players: players ?? 1,
    heroes: [...(heroes ?? [])],
    houseRules: choicesIn('houseRules').filter((id) => houseRules?.includes(id)),
    seed: seed ?? DEFAULT_SEED,
  };
}

function heroProblem(setup: Required<Setup>): string | undefined {
  const { heroes } = setup;
  const { units, box } = ruleSetFor(setup);
  const kinds = heroes.map((id) =>
    [...units.values()].find((kind) => kind.id === id && ['hero', 'heroic'].includes(kind.role)),
  );
  if (kinds.includes(undefined)) return `There is no Hero or heroic Civilian "${heroes[kinds.indexOf(undefined)]}".`;
  const early = kinds.find((kind) => kind && !box.units.includes(kind));
  if (early) return `${early.title} is for a higher level.`;
  if (unique(heroes).length < heroes.length) return 'Each Hero can be picked only once.';
  const heroic = kinds.filter((kind) => kind?.role === 'heroic').length;
  const tooMany = heroic > 1 || kinds.length - heroic > STARTING_HEROES;
  return tooMany ? `Pick at most ${STARTING_HEROES} Heroes and 1 heroic Civilian.` : undefined;
}

/** Why a module cannot be played at a level. */
export function tooEarly(module: string, level: Level): Refusal | null {
  const pack = PACKS.find(({ id }) => id === module);
  const least = Math.max(level, ...(pack?.needs ?? []).map((needed) => needed.level?.number ?? level));
  if (!pack || least === level) return null;
  return refuse(
    'modules.setup',
    `${pack.title} builds on the rules of ${levelTitle(least)}, so it needs that level or a higher one.`,
  );
}

/** Why a well-formed setup is not allowed. */
export function setupRefusal(setup: Setup): Refusal | null {
  const module = setup.modules.find((id) => !choicesIn('modules').includes(id));
  if (module !== undefined)
    return refuse('modules.setup', `There is no module "${module}". There are ${list(choicesIn('modules'))}.`);
  const houseRule = setup.houseRules?.find((id) => !choicesIn('houseRules').includes(id));
  if (houseRule !== undefined) return refuse('modules.setup', `There is no house rule "${houseRule}".`);
  const early = setup.modules.map((id) => tooEarly(id, setup.level)).find((refusal) => refusal);
  if (early) return early;
  if (setup.length && !lengthsOf(setup.level).includes(setup.length)) {
    return refuse('setup.decks', `${levelTitle(setup.level)} has no ${setup.length} game.`);
  }
  const problem = heroProblem(fillSetup(setup));
  return problem ? refuse('setup.board', problem) : null;
}

/** The world before setup. Throws for a setup that is not allowed. */
export function boxFor(setup: Setup): World {
  const refusal = setupRefusal(setup);
  if (refusal) throw new Error(refusal.message);
  const full = fillSetup(setup);
  return blankWorld(full, ruleSetFor(full));
}
