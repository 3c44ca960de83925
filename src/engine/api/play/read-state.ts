import { asAction } from '../../kernel/action';
import { clone, freeze, isSame } from '../../kernel/json';
import type { GameState } from '../../kernel/world';
import { PHASE_NAMES } from '../../rules/round/sequence';
import { sayProblem } from '../schema/problem';
import { stateSchema } from '../schema/state-schema';
import { boxFor } from './check-setup';
import { DirectPath } from './direct-path';
import { createGame } from './guarded';
import { senseProblem } from './sense';

export type StateReading =
  /** `rolledBack`: the interrupted action no longer leads to the same table and question, so this is the game from just before it. */
  { ok: true; state: GameState; rolledBack: boolean } | { ok: false; problem: string };

/** Runs the interrupted action again under today's rules, if they still ask what was answered. */
function replay(resolving: NonNullable<GameState['resolving']>): GameState | null {
  const simulation = new DirectPath(clone(resolving.from));
  if (resolving.action && simulation.check(resolving.action)) return null;
  simulation.act(resolving.action);
  for (const action of resolving.answers.map(asAction)) {
    if (!simulation.decision || simulation.check(action)) return null;
    simulation.act(action);
  }
  const { world, decision } = simulation;
  return decision ? { world, decision, resolving } : null;
}

/**
 * Checks the shape and the sense of a state that comes from a file. `lenient` lets through what a later rule might
 * forbid, such as one unit too many on a space.
 */
export function readState(given: unknown, { lenient = false } = {}): StateReading {
  const parsed = stateSchema.safeParse(given);
  if (!parsed.success) return { ok: false, problem: `In the game, ${sayProblem(parsed.error, 'the whole')}.` };
  const { world, resolving, asked } = parsed.data;
  const isOpening = resolving?.action === null;
  const problem =
    senseProblem(world, !resolving && !lenient) ??
    (resolving && !isOpening ? senseProblem(resolving.from, !lenient) : null);
  if (problem) return { ok: false, problem };
  const rested = resolving && !isOpening ? resolving.from : world;
  if (!isOpening && !rested.ending && rested.phase !== 'prfn' && rested.phase !== 'action') {
    return {
      ok: false,
      problem: `A game never waits in the ${PHASE_NAMES[rested.phase]} Phase with nothing to decide.`,
    };
  }
  if (!resolving) return { ok: true, state: freeze({ world }), rolledBack: false };
  const from = isOpening ? { ...boxFor(world.setup), dice: resolving.from.dice } : resolving.from;
  const again = replay({ ...resolving, from });
  const asksTheSame = !asked || isSame(asked, { rule: again?.decision?.rule, options: again?.decision?.options });
  const replayed = asksTheSame && isSame(again?.world, world) ? again : null;
  const state = replayed ?? (isOpening ? createGame(world.setup) : { world: from });
  return { ok: true, state: freeze(state), rolledBack: !replayed };
}
