// Counts the taps and questions of the golden games, asked everything and by default: npm run bench:taps
import { type Action, actionKey, choreOf, isMidShare, offersOf, splitsOf, unspentOf, viewOf } from '../src/engine/app';
import { withChores } from '../src/store/automatic';
import { newSession, playAction, type Session } from '../src/store/session';
import { nextInHand, shortcutsOf, usualTarget } from '../src/store/shortcuts';
import { GOLDEN_NAMES, golden } from '../tests/golden/golden';
import { tapsFor } from './taps';

/** Whether the table takes this step by itself. Where a recorded game went another way, the step counts as asked. */
function isAutomatic(session: Session, action: Action, own: number): boolean {
  const { state, actions } = session;
  if (isMidShare(state) && splitsOf(state).length > 0) return true;
  const chore = choreOf(state);
  if (!chore) return false;
  const taken = withChores({ session, frames: [] }, { groups: [] }, own).session.actions[actions.length];
  return chore.group === 'hits' || (taken !== undefined && actionKey(taken) === actionKey(action));
}

/** The answer that an order's Again button gives along with it, in the same tap. */
function answerWith({ state, actions }: Session, action: Action): string | undefined {
  if (action.type !== 'use-ability' || state.decision) return undefined;
  const shortcuts = shortcutsOf(offersOf(state), unspentOf(state), actions);
  const offer = shortcuts.find((other) => actionKey(other.action) === actionKey(action));
  return offer && usualTarget(offer, { state, actor: 0, view: viewOf(state) }, actions)?.id;
}

function countOf(name: string) {
  const { setup, actions } = golden(name);
  const sum = { 'all taps': 0, taps: 0, 'all questions': 0, questions: 0, 'stops on dice': 0 };
  let { session } = newSession(setup);
  let [own, held]: [number, string | null] = [0, null];
  let again: string | undefined;
  for (const action of actions) {
    const { state } = session;
    const step = playAction(session, action);
    if ('refusal' in step) throw new Error(step.refusal.message);
    const asked = Number(action.type === 'choose');
    sum['all taps'] += tapsFor(state, action).length;
    sum['all questions'] += asked;
    const repeated = action.type === 'choose' && action.option === again;
    again = held ? undefined : answerWith(session, action);
    if (!isAutomatic(session, action, own)) {
      if (!repeated) {
        sum.taps += tapsFor(state, action, { played: session.actions, held }).length;
        sum[state.decision?.dice ? 'stops on dice' : 'questions'] += asked;
      }
      own = step.session.actions.length;
      const rested = withChores(step, { groups: [] }).session.state;
      held = nextInHand(action, viewOf(state), viewOf(rested), rested);
    }
    session = step.session;
  }
  return { rounds: session.state.world.round, ...sum };
}

const counts = GOLDEN_NAMES.filter((name) => name.includes(process.argv[2] ?? '')).map((name) => ({
  name,
  ...countOf(name),
}));
console.table(counts);
for (const [now, all] of [
  ['taps', 'all taps'],
  ['questions', 'all questions'],
] as const) {
  const [after = 0, before = 0] = [now, all].map((key) => counts.reduce((sum, count) => sum + count[key], 0));
  console.log(`${now}: ${after} of ${before}, ${((100 * after) / before).toFixed(1)}%`);
}
