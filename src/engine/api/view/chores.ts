import type { Action } from '../../kernel/action';
import type { Decision } from '../../kernel/decision';
import type { Game } from '../../kernel/game';
import type { GameState } from '../../kernel/world';
import { abilitiesOf } from '../../rules/actions/use-ability';
import type { Routine } from '../../rules/questions';
import { PHASE_NAMES } from '../../rules/round/sequence';
import { unitById } from '../../rules/units';
import { actionRefusal, legalActions } from '../play/game-state';
import { gameOn } from '../rule-set';
import { foregoneOf, plainlyStruck } from './foregone';
import { foresee } from './foresight';
import { warningsOf } from './warnings';

/** A step with nothing to weigh, which a table may take for the players. */
export interface Chore {
  group: Routine['group'] | 'hits' | 'foregone' | 'free-actions' | 'phase-end';
  action: Action;
  /** For the log, where the step's own events do not tell it. */
  note?: string;
}

const NOTES: Record<Routine['group'], string> = {
  dice: 'The roll is kept: no turned die would help.',
  rerolls: 'The roll is kept: a reroll is likely to do worse.',
  'saving-rolls': 'The saving roll is made: a bed is free.',
  'keep-cards': 'A card stays in the hand: little is at stake here.',
};

function answerTo(state: GameState, decision: Decision): Chore | null {
  const { routine, share } = decision;
  if (routine && !routine.matters)
    return { group: routine.group, action: { type: 'choose', option: routine.usual }, note: NOTES[routine.group] };
  if (share) {
    const option = plainlyStruck(state);
    return option ? { group: 'hits', action: { type: 'choose', option } } : null;
  }
  const plain = foregoneOf(state, decision);
  return (
    plain && { group: routine?.group ?? 'foregone', action: { type: 'choose', option: plain.option }, note: plain.note }
  );
}

const isGift = (game: Game, action: Action) =>
  action.type === 'use-ability' &&
  abilitiesOf(game, unitById(game, action.unit)).some(({ id, gift }) => gift && id === action.ability);

/** Turning out a patient in a coma only frees a bed, and the game offers that when one is needed. */
const isPointless = (game: Game, action: Action) =>
  action.type === 'end-phase' || (action.type === 'discharge' && unitById(game, action.unit).coma);

export function choreOf(state: GameState): Chore | null {
  if (state.decision) return answerTo(state, state.decision);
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
  if (warningsOf(state, action, events).length > 0) return false;
  if (gameOn(state.world).rules.actions[action.type]?.harmless) return true;
  const { combat, notes = {} } = reached?.decision ?? {};
  const fights =
    combat || Object.values(notes).some((note) => note.combat) || events.some(({ type }) => type === 'combat');
  return !next && !fights;
}
