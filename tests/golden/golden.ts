import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { type Action, applyAction, createGame, type GameState, type Setup, summarize } from '../../src/engine/app';

export const GAMES = new URL('games/', import.meta.url);
export const GOLDEN_NAMES = readdirSync(GAMES).map((file) => file.replace('.json', ''));

interface Golden {
  setup: Setup;
  actions: Action[];
  /** A hash of `summarize` at the first moment of each round, and at the end. */
  rounds: string[];
}

const sorted = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

const hashOf = (state: GameState) =>
  createHash('sha256')
    .update(JSON.stringify(summarize(state), sorted))
    .digest('hex')
    .slice(0, 12);

export function playThrough({ setup, actions }: Omit<Golden, 'rounds'>): { rounds: string[]; end: GameState } {
  let end = createGame(setup);
  const rounds = [hashOf(end)];
  for (const [index, action] of actions.entries()) {
    const outcome = applyAction(end, action);
    if (!outcome.ok) throw new Error(`Action ${index + 1}, ${JSON.stringify(action)}: ${outcome.refusal.message}`);
    if (outcome.state.world.round > end.world.round || outcome.state.world.ending) rounds.push(hashOf(outcome.state));
    end = outcome.state;
  }
  return { rounds, end };
}

export const recorded = (name: string): Golden => JSON.parse(readFileSync(new URL(`${name}.json`, GAMES), 'utf8'));

/** A golden game and its end. Throws if today's rules play it any differently. */
export function golden(name: string): Golden & { end: GameState } {
  const game = recorded(name);
  const { rounds, end } = playThrough(game);
  const drift = game.rounds.findIndex((hash, index) => hash !== rounds[index]);
  if (drift >= 0) throw new Error(`The golden game ${name} drifts at its hash ${drift + 1}.`);
  return { ...game, end };
}
