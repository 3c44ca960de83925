import { askFirst } from '../../kernel/dispatch';
import type { Flow, Game } from '../../kernel/game';
import type { Hooks } from '../../kernel/listener';
import { must } from '../../kernel/lists';
import { drawFrom } from '../../kernel/random';
import type { RuleId } from '../../kernel/refusal';
import { report, tell } from '../../kernel/report';
import type { Card } from '../../rules/entry';
import type { UnitId } from '../../rules/words';
import type { Unit } from '../../rules/world';

export interface ResearchCard extends Card {
  stage: 'start' | 'early' | 'late' | 'breakthrough';
  /** The die roll and the Supplies that it takes to move on from this card. */
  target: number;
  supplyCost: number;
  resolve?(game: Game): Flow;
  /** In force while it is the current card. */
  hooks?: Hooks;
}

export interface ResearchProgress {
  /** The current card is last. */
  revealed: string[];
  deck: string[];
  parts: string[];
  antidote: 'none' | 'component' | 'ready';
}

declare module '../../kernel/world' {
  interface World {
    research?: ResearchProgress;
  }
}

declare module '../../rules/world' {
  interface RoundNotes {
    researched?: boolean;
  }
}

declare module '../../rules/entry' {
  interface EntryKinds {
    research: true;
    part: true;
  }
}

declare module '../../kernel/action' {
  interface ActionFields {
    research: { unit: UnitId };
  }
}

declare module '../../kernel/game' {
  interface Queries {
    researchBonus: [Unit, number];
    extraParts: [null, number];
    /** Cards lead to other cards, so these come through here and not by import. */
    researchCards: [null, ReadonlyMap<string, ResearchCard>];
    /** The unit gets nothing from the Super Weapon. */
    lacksSuperWeapon: [Unit, true];
  }
}

export const progressOf = (game: Game): ResearchProgress => must(game.world.research, 'Research');
const cardsOf = (game: Game) => must(askFirst(game, 'researchCards', null), 'the Research cards');
export const researchById = (game: Game, id: string): ResearchCard => must(cardsOf(game).get(id), id);
export const currentResearch = (game: Game): ResearchCard => researchById(game, progressOf(game).revealed.at(-1) ?? '');
export const hasResearchLeft = (game: Game): boolean => (game.world.research?.deck.length ?? 0) > 0;
export const NO_RESEARCH_LEFT = 'The Research deck is empty.';
export const partsOf = (game: Game): readonly string[] => game.world.research?.parts ?? [];

/** The cards that are neither in the deck nor revealed. None without Research. */
export function leftOutResearch(game: Game): string[] {
  const { research } = game.world;
  if (!research) return [];
  return [...cardsOf(game).values()]
    .filter(({ id, stage }) => stage !== 'start' && !research.deck.includes(id) && !research.revealed.includes(id))
    .map((card) => card.id);
}

export function* makeCurrent(game: Game, id: string, rule: RuleId): Flow {
  const card = researchById(game, id);
  progressOf(game).revealed.push(id);
  report(game, rule, { type: 'card', deck: 'research', heading: 'Research', card: id, title: card.title });
  yield* card.resolve?.(game) ?? [];
}

export function* revealResearch(game: Game, rule: RuleId): Flow {
  const id = game.world.research?.deck.shift();
  if (id) yield* makeCurrent(game, id, rule);
}

/** Puts a random early card that was left out on top of the deck. */
export function delayResearch(game: Game, rule: RuleId): void {
  const id = drawFrom(
    game.world,
    leftOutResearch(game).filter((card) => researchById(game, card).stage === 'early'),
  );
  if (!id) return;
  progressOf(game).deck.unshift(id);
  tell(game, rule, 'A setback: the Research deck grows by 1 card.');
}
