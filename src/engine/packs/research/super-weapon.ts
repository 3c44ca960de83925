import { chooseId } from '../../kernel/choose';
import { askFirst, askTotal } from '../../kernel/dispatch';
import type { Flow, Game } from '../../kernel/game';
import type { Hooks } from '../../kernel/listener';
import { byId, must, unique } from '../../kernel/lists';
import { drawFrom } from '../../kernel/random';
import type { RuleId } from '../../kernel/refusal';
import { tell } from '../../kernel/report';
import { zedsBeside } from '../../rules/board/geography';
import { spreadChaos } from '../../rules/board/markers';
import { shareHits } from '../../rules/combat/hits';
import { retreat } from '../../rules/combat/retreat';
import type { Ability } from '../../rules/definitions';
import type { Card } from '../../rules/entry';
import { chooseSpace } from '../../rules/questions';
import { isFighter, isZed } from '../../rules/roles';
import { zedsAt } from '../../rules/units';
import type { Place } from '../../rules/words';
import type { Unit } from '../../rules/world';
import { progressOf } from './progress';

export interface Part extends Card {
  hooks: Hooks;
}

const PART_LIMIT = 3;

const isArmed = (game: Game, unit: Unit): boolean => isFighter(unit) && !askFirst(game, 'lacksSuperWeapon', unit);

function gassable(game: Game, unit: Unit): Place[] {
  return unique(zedsBeside(game, unit).map((zed) => zed.at));
}

const GAS =
  'For 1 Action, a fighter deals 4 Hits, shared as you like, to the Zeds on an adjacent space that is no Start space. That space gets 1 Chaos marker.';

const gasGrenade: Ability = {
  id: 'gas-grenade',
  title: 'Gas Grenade',
  kind: 'action',
  text: GAS,
  power: {
    cost: { actions: 1 },
    check: (game, unit) => gassable(game, unit).length === 0 && 'No Zeds are next to this unit, outside a Start space.',
    *use(game, unit) {
      const rule = 'gas-grenade';
      const space = must(
        yield* chooseSpace(game, { rule, prompt: 'Where does the grenade land?' }, gassable(game, unit)),
        'Zeds',
      );
      yield* shareHits(game, zedsAt(game, space), 4, rule);
      yield* spreadChaos(game, space, rule);
    },
  },
};

const part = (id: string, title: string, icon: string, text: string, hooks: Hooks): Part => ({
  id,
  title,
  icon,
  summary: text,
  text,
  hooks,
});

export const PARTS: ReadonlyMap<string, Part> = byId([
  part('knuckles', 'Knuckles', 'brass-knuckles', 'A fighter gets 1 shift when it attacks in Hand-to-hand.', {
    fightShift: (game, { fighter, attacking }) => attacking && isArmed(game, fighter) && 1,
  }),
  part('rifle', 'Rifle', 'winchester-rifle', "Every fighter's Gunfire gets 1 shift.", {
    shotShift: (game, { shooter }) => isArmed(game, shooter) && 1,
  }),
  part(
    'phosphor-rounds',
    'Phosphor Rounds',
    'bullets',
    "When a fighter's Gunfire gives 2 or more Hits, all Zeds left on that space retreat.",
    {
      *shotFired(game, { shot, hits }) {
        if (hits >= 2 && isArmed(game, shot.shooter))
          yield* retreat(game, zedsAt(game, shot.space), 'outward', 'phosphor-rounds');
      },
    },
  ),
  part('gas-grenade', 'Gas Grenade', 'stun-grenade', GAS, {
    grantedAbilities: (game, unit) => isArmed(game, unit) && [gasGrenade],
  }),
  part('zed-bait', 'Zed Bait', 'meat', 'Zeds that attack a fighter take 1 more Hit, whoever wins.', {
    extraHits: (game, { fighter, foes, attacking }) => !attacking && foes.some(isZed) && isArmed(game, fighter) && 1,
  }),
]);

export function* gainPart(game: Game, rule: RuleId): Flow {
  const { parts } = progressOf(game);
  if (parts.length >= PART_LIMIT + askTotal(game, 'extraParts', null)) {
    return tell(game, rule, 'The Super Weapon can take no further part.');
  }
  const missing = [...PARTS.keys()].filter((id) => !parts.includes(id));
  const id = yield* chooseId(game, 'part', { rule, prompt: 'Which Super Weapon part do you build?' }, missing);
  if (!id) return;
  parts.push(id);
  tell(game, id, `The Super Weapon gains a part: ${PARTS.get(id)?.title}.`);
}

/** Loses a random part, and says whether there was one. */
export function losePart(game: Game, rule: RuleId): boolean {
  const id = drawFrom(game.world, game.world.research?.parts ?? []);
  if (id) tell(game, rule, `The Super Weapon loses a part: ${PARTS.get(id)?.title}.`);
  return id !== undefined;
}
