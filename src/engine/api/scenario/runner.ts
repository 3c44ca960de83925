import { type Action, actionKey } from '../../kernel/action';
import { isSame } from '../../kernel/json';
import { removeOne, total } from '../../kernel/lists';
import { refuse } from '../../kernel/refusal';
import type { GameState } from '../../kernel/world';
import type { GameEvent } from '../../rules/happenings';
import { ImpossiblePosition } from '../../rules/position';
import { legalActions, summarize } from '../play/game-state';
import { applyAction, checkAction } from '../play/guarded';
import { actionSchema } from '../schema/action-schema';
import { sayProblem } from '../schema/problem';
import type { Scenario, ScriptStep } from './format';
import { scenarioGame } from './position';
import { valueAt } from './summary';

export interface ScenarioFailure {
  /** From 1. 0 is the position, and the dice are checked at the last step. */
  step: number;
  expected: string;
  found: string;
}

export interface ScenarioRun {
  failures: ScenarioFailure[];
  /** Where the script ended or broke off. Null if it could not start. */
  state: GameState | null;
  events: GameEvent[];
  /** Every action that was applied, answers included. */
  actions: Action[];
}

const show = (value: unknown): string => JSON.stringify(value) ?? 'nothing';

const isListed = (state: GameState, action: Action): boolean =>
  legalActions(state).map(actionKey).includes(actionKey(action));

type Miss = Omit<ScenarioFailure, 'step'>;
type Progress = ScenarioRun & { state: GameState };

function apply(run: Progress, given: unknown): Miss | null {
  const action = actionSchema.safeParse(given);
  const expected = `${show(given)} to be accepted`;
  if (!action.success) return { expected, found: `no action: ${sayProblem(action.error, 'it')}` };
  const outcome = applyAction(run.state, action.data);
  if (!outcome.ok) return { expected, found: `${outcome.refusal.rule}: ${outcome.refusal.message}` };
  if (!isListed(run.state, action.data))
    return { expected: `${show(given)} among the legal actions`, found: 'it missing' };
  run.state = outcome.state;
  run.events.push(...outcome.events);
  run.actions.push(action.data);
  return null;
}

function act(run: Progress, step: ScriptStep): Miss | null {
  const unused = [...(step.choose ?? [])];
  let miss = apply(run, step.do);
  while (!miss && run.state.decision) {
    const { options, prompt } = run.state.decision;
    const listed = unused.find((entry) => options.includes(entry));
    if (listed === undefined && step.stop) break;
    if (listed === undefined && !options.includes('pass'))
      return { expected: `an answer to "${prompt}"`, found: `none of ${options.join(', ')}` };
    removeOne<string | undefined>(unused, listed);
    miss = apply(run, { type: 'choose', option: listed ?? 'pass' });
  }
  return miss;
}

function checkRefused(state: GameState, step: ScriptStep): Miss | null {
  const action = actionSchema.safeParse(step.refuse).data;
  const refusal = action ? checkAction(state, action) : refuse('action.unknown', 'That is no action.');
  const expected = `${show(step.refuse)} to be refused${step.rule ? ` by ${step.rule}` : ''}`;
  if (!refusal) return { expected, found: 'it accepted' };
  if (step.rule && refusal.rule !== step.rule) return { expected, found: `${refusal.rule}: ${refusal.message}` };
  return action && isListed(state, action) ? { expected, found: 'it among the legal actions' } : null;
}

/** The paths of an `expect` that do not hold. */
function unmet(state: GameState, expect: Record<string, unknown>): Miss[] {
  const summary = summarize(state);
  return Object.entries(expect)
    .filter(([path, value]) => !isSame(valueAt(summary, path), value))
    .map(([path, value]) => ({ expected: `${path} = ${show(value)}`, found: show(valueAt(summary, path)) }));
}

function start(scenario: Scenario): Progress | ScenarioRun {
  try {
    return { failures: [], state: scenarioGame(scenario), events: [], actions: [] };
  } catch (error) {
    if (!(error instanceof ImpossiblePosition)) throw error;
    return {
      failures: [{ step: 0, expected: 'a possible position', found: error.message }],
      state: null,
      events: [],
      actions: [],
    };
  }
}

const hasStarted = (run: ScenarioRun): run is Progress => run.state !== null;

export function runScenario(scenario: Scenario): ScenarioRun {
  const run = start(scenario);
  if (!hasStarted(run)) return run;
  const { script = [], position, dice = position && [] } = scenario;
  const rolled = () =>
    total(run.events.map((event) => (event.type === 'roll' ? event.dice.length - (event.kept ?? 0) : 0)));
  const miscount = (): Miss => ({ expected: `${dice?.length} dice rolled`, found: String(rolled()) });
  for (const [index, step] of script.entries()) {
    const fail = (miss: Miss) => run.failures.push({ step: index + 1, ...miss });
    const stuck = ('refuse' in step && checkRefused(run.state, step)) || ('do' in step && act(run, step));
    const fatal = dice && rolled() > dice.length ? miscount() : stuck;
    if (fatal) {
      fail(fatal);
      return run;
    }
    const known = ['do', 'refuse', 'expect', 'coach'].some((key) => key in step);
    if (!known) fail({ expected: 'do, refuse or expect', found: show(Object.keys(step)) });
    unmet(run.state, step.expect ?? {}).forEach(fail);
  }
  if (dice && rolled() < dice.length) run.failures.push({ step: script.length, ...miscount() });
  return run;
}
