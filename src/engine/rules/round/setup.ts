import { announce } from '../../kernel/dispatch';
import type { Flow, Game } from '../../kernel/game';
import { total } from '../../kernel/lists';
import { shuffled } from '../../kernel/random';
import { isVillage, startSpaces, trackSpaces } from '../board/geography';
import { enter } from '../board/movement';
import type { EventCard } from '../definitions';
import { gain } from '../resources';
import { rollDice } from '../rolls';
import { createUnit, kindById } from '../units';
import type { Role } from '../words';
import type { Unit } from '../world';
import { dealHeroes } from './players';
import { addCivilians, available, onEntry } from './reinforcements';
import { spawnZed } from './spawn';

const rule = 'setup.board';
export const STARTING_HEROES = 4;
export const CARDS_UNDER_EXTRA = 9;

function buildEventDeck({ world, rules }: Game): void {
  const { events: cards, deck: counts } = rules.box;
  const deal = (amount: number, test: (card: EventCard) => boolean) =>
    shuffled(world, cards.filter(test)).slice(0, amount);
  const acts = [1, 2, 3, 4].flatMap((act) =>
    shuffled(
      world,
      (['special', 'normal'] as const).flatMap((kind) =>
        deal(counts[kind][act - 1] ?? 0, (card) => card.kind === kind && card.act === act),
      ),
    ),
  );
  const deck = [...acts, ...deal(1, (card) => card.kind === 'finale')];
  const night = deck.map((card) => card.act);
  for (const extra of cards.filter((card) => card.kind === 'extra')) {
    deck.splice(-CARDS_UNDER_EXTRA, 0, extra);
    night.splice(-CARDS_UNDER_EXTRA, 0, night.at(-CARDS_UNDER_EXTRA) ?? extra.act);
  }
  world.events = deck.map((card) => card.id);
  world.night = night;
}

function settleVillages(game: Game): void {
  for (const village of trackSpaces(game).filter(isVillage)) {
    addCivilians(game, village, rule).defiant = true;
    enter(game, createUnit(game, 'villagers'), village, rule);
  }
  addCivilians(game, 'center', rule);
}

function gatherDefenders(game: Game, role: Role, amount: number): Unit[] {
  const chosen = game.world.setup.heroes.filter((id) => kindById(game, id).role === role);
  const others = shuffled(game.world, available(game, role)).filter((id) => !chosen.includes(id));
  return [...chosen, ...others].slice(0, amount).map((id) => {
    const unit = createUnit(game, id);
    enter(game, unit, 'center', rule);
    return unit;
  });
}

/** Each pack readies its own part of the world. */
export function openPacks(game: Game): void {
  for (const { state } of game.rules.packs) if (state) Object.assign(game.world, { [state.key]: state.start(game) });
}

export function* setUp(game: Game): Flow {
  buildEventDeck(game);
  for (const start of startSpaces(game)) yield* spawnZed(game, start, rule);
  settleVillages(game);
  const defenders = [...gatherDefenders(game, 'hero', STARTING_HEROES), ...gatherDefenders(game, 'heroic', 1)];
  dealHeroes(game);
  const outcome = (sum: number, dice: readonly number[]) => `${sum} Supplies, ${6 - Math.min(...dice)} Ammo`;
  const dice = yield* rollDice(game, 2, { rule, purpose: 'Stores', outcome });
  gain(game, 'supplies', total(dice), rule);
  gain(game, 'ammo', 6 - Math.min(...dice), rule);
  for (const unit of defenders) yield* onEntry(game, unit);
  openPacks(game);
  yield* announce(game, 'setup', null);
}
