import { actionRefusal, legalActions } from '../api/play/game-state';
import { gameOn } from '../api/rule-set';
import { type Action, asAction } from '../kernel/action';
import type { Decision } from '../kernel/decision';
import type { Game } from '../kernel/game';
import type { GameState } from '../kernel/world';
import { abilitiesOf } from '../rules/actions/use-ability';
import type { Routine } from '../rules/questions';
import { PHASE_NAMES } from '../rules/round/sequence';
import { handOf } from '../rules/round/story';
import { unitById } from '../rules/units';
import { harmsOf } from './alarms';
import { foregoneOf, plainlyStruck } from './foregone';
import { foresee } from './foresight';
import { leadsToNothing, risksMore } from './unasked';
import { warningsOf } from './warnings';

/** A step with nothing to weigh, which a table may take for the players. */
export interface Chore {
  group: Routine['group'] | 'hits' | 'foregone' | 'free-actions' | 'phase-end' | 'aside';
  action: Action;
  /** For the log, where the step's own events do not tell it. */
  note?: string;
}

const NOTES: Record<Routine['group'], string> = {
  dice: 'The roll is kept: no turned die would help.',
  rerolls: 'The roll is kept: a reroll is likely to do worse.',
  'saving-rolls': 'The saving roll is made.',
  'keep-cards': 'A card stays in the hand: nobody comes to harm here.',
};

function plainAnswerTo(state: GameState, decision: Decision): (Omit<Chore, 'action'> & { option: string }) | null {
  const { routine, share } = decision;
  if (routine) {
    const { group, usual, improvable } = routine;
    if (group === 'keep-cards')
      return leadsToNothing(state, 'pass') ? { group, option: 'pass', note: NOTES[group] } : null;
    return improvable ? null : { group, option: usual, note: NOTES[group] };
  }
  if (share) {
    const option = plainlyStruck(state);
    return option ? { group: 'hits', option } : null;
  }
  const plain = foregoneOf(state, decision);
  return plain && { group: 'foregone', ...plain };
}

/** The cards in the hand that a question offers, if it offers nothing else. */
export function cardsOffered({ world, decision }: GameState): string[] {
  const offered = decision?.routine && decision.options.filter((option) => option !== 'pass');
  const hand = handOf(gameOn(world)).map(({ id }) => id);
  return offered?.every((id) => hand.includes(id)) ? offered : [];
}

/** Cards that were put aside are still offered where they could save the game. */
function asideAnswer(state: GameState, aside: readonly string[]): Chore | null {
  const cards = aside.length > 0 ? cardsOffered(state) : [];
  if (cards.length === 0 || !cards.every((id) => aside.includes(id))) return null;
  if (risksMore(state, 'pass', ({ kind }) => kind === 'game')) return null;
  return { group: 'aside', action: asAction('pass'), note: 'A card stays in the hand: you put it aside.' };
}

function answerTo(state: GameState, decision: Decision): Chore | null {
  const plain = plainAnswerTo(state, decision);
  if (!plain || risksMore(state, plain.option)) return null;
  return { group: plain.group, action: asAction(plain.option), note: plain.note };
}

const isGift = (game: Game, action: Action) =>
  action.type === 'use-ability' &&
  abilitiesOf(game, unitById(game, action.unit)).some(({ id, gift }) => gift && id === action.ability);

/** Turning out a patient in a coma only frees a bed, and the game offers that when one is needed. */
const isPointless = (game: Game, action: Action) =>
  action.type === 'end-phase' || (action.type === 'discharge' && unitById(game, action.unit).coma);

/** `aside` are the cards that the players do not want to be asked about. */
export function choreOf(state: GameState, aside: readonly string[] = []): Chore | null {
  if (state.decision) return asideAnswer(state, aside) ?? answerTo(state, state.decision);
  const game = gameOn(state.world);
  const legal = legalActions(state);
  const gift = legal.find((action) => isGift(game, action));
  if (gift) return { group: 'free-actions', action: gift };
  const end = legal.find(({ type }) => type === 'end-phase');
  if (!end || !legal.every((action) => isPointless(game, action))) return null;
  return {
    group: 'phase-end',
    action: end,
    note: `Nothing is left to do in the ${PHASE_NAMES[game.world.phase]} Phase.`,
  };
}

/** The game at the question that an action leads to, if nothing is rolled or drawn on the way. */
export function askedAfter(state: GameState, action: Action): GameState | null {
  const { reached } = foresee(state, action);
  return reached?.decision ? reached : null;
}

/** An order or an answer with no warning that can be undone and starts no fight, or whose dice can do no harm. */
export function isSafe(state: GameState, action: Action): boolean {
  if (action.type === 'end-phase' || actionRefusal(state, action)) return false;
  const { events, next, reached } = foresee(state, action);
  if (warningsOf(state, action, events).length + harmsOf(state, action).length > 0) return false;
  if (gameOn(state.world).rules.actions[action.type]?.harmless) return true;
  const { combat, notes = {} } = reached?.decision ?? {};
  const fights =
    combat || Object.values(notes).some((note) => note.combat) || events.some(({ type }) => type === 'combat');
  return !next && !fights;
}
