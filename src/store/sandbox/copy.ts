import { dealtAfresh, type GameState, scenarioGame, scenarioOf } from '../../engine/app';
import { slots } from '../saves';
import { randomSeed, type Session } from '../session';
import type { Draft } from './draft';
import { draftOf, type Reading } from './scenario-file';

const AFRESH = 'Its decks and face-down rumors are dealt afresh, so they tell nothing about the game.';
const TAKEN_BACK = 'A question was open, so this is the table before the action that asked it.';

const redealt = (state: GameState) => dealtAfresh(state, randomSeed());

/** A game as a position. A lesson or a trial has no secrets to keep, and neither has a game that is over. */
export function copyOf({ id, state }: Session, saved: boolean): Reading {
  const title = `Round ${state.world.round} of a game`;
  // A replay is not saved, but its game is.
  if (state.world.ending || !(saved || slots.has(id))) return draftOf(title, state);
  const reading = draftOf(title, redealt(state));
  const notes = state.resolving?.action ? [AFRESH, TAKEN_BACK] : [AFRESH];
  return 'draft' in reading ? { ...reading, notes: [...notes, ...reading.notes] } : reading;
}

/** The same table, with other cards and rumors face down. */
export function withoutSecrets(draft: Draft): Draft {
  const { setup, position } = scenarioOf(redealt(scenarioGame(draft)));
  const { events, stories, rumors, rumorStack, research } = position;
  return { ...draft, setup, position: { ...draft.position, events, stories, rumors, rumorStack, research } };
}
