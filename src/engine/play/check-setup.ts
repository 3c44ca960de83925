import { unique } from '../core/lists';
import type { Refusal } from '../core/words';
import { refuse } from '../core/words';
import type { Setup, World } from '../core/world';
import { HOUSE_RULES } from '../house/house-rules';
import { blankWorld } from '../round/blank-world';
import { lengthsOf } from '../round/lengths';
import { STARTING_HEROES } from '../round/setup';
import { MODULES, ruleSetFor } from '../rule-set';
import { UNIT_KINDS } from '../units/all-units';

const DEFAULT_SEED = 1;

export function fillSetup({ level, modules, length, players, heroes, houseRules, seed }: Setup): Required<Setup> {
  return {
    level,
    modules: Object.keys(MODULES).filter((id) => modules.includes(id)),
    length: length ?? 'standard',
    players: players ?? 1,
    heroes: [...(heroes ?? [])],
    houseRules: [...HOUSE_RULES.keys()].filter((id) => houseRules?.includes(id)),
    seed: seed ?? DEFAULT_SEED,
  };
}

function heroProblem({ level, heroes = [] }: Setup): string | undefined {
  const kinds = heroes.map((id) => UNIT_KINDS.find((kind) => kind.id === id && ['hero', 'heroic'].includes(kind.role)));
  if (kinds.includes(undefined)) return `There is no Hero or heroic Civilian "${heroes[kinds.indexOf(undefined)]}".`;
  const early = kinds.find((kind) => kind && kind.level > level);
  if (early) return `${early.title} is for a higher level.`;
  if (unique(heroes).length < heroes.length) return 'Each Hero can be picked only once.';
  const heroic = kinds.filter((kind) => kind?.role === 'heroic').length;
  const tooMany = heroic > 1 || kinds.length - heroic > STARTING_HEROES;
  return tooMany ? `Pick at most ${STARTING_HEROES} Heroes and 1 heroic Civilian.` : undefined;
}

/** Why a well-formed setup is not allowed. */
export function setupRefusal(setup: Setup): Refusal | null {
  const module = setup.modules.find((id) => !Object.hasOwn(MODULES, id));
  if (module !== undefined)
    return refuse('modules.setup', `There is no module "${module}". There are trains and rumors.`);
  const houseRule = setup.houseRules?.find((id) => !HOUSE_RULES.has(id));
  if (houseRule !== undefined) return refuse('modules.setup', `There is no house rule "${houseRule}".`);
  if (setup.length && !lengthsOf(setup.level).includes(setup.length)) {
    return refuse('setup.decks', `Level ${setup.level} has no ${setup.length} game.`);
  }
  const problem = heroProblem(setup);
  return problem ? refuse('setup.board', problem) : null;
}

/** The world before setup. Throws for a setup that is not allowed. */
export function boxFor(setup: Setup): World {
  const refusal = setupRefusal(setup);
  if (refusal) throw new Error(refusal.message);
  const full = fillSetup(setup);
  return blankWorld(full, ruleSetFor(full));
}
