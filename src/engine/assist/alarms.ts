import { type Action, asAction } from '../kernel/action';
import type { GameState } from '../kernel/world';
import { harmKey } from './harms';
import { rehearseAll, type Stake, stakesOf, tally } from './stakes';

/** The least chance that is worth a word: where it is counted, and where it hangs on cards and further dice. */
const [COUNTED, SAMPLED] = [1 / 6, 1 / 2];

/** To die is the risk that going down brings, and needs no line of its own. */
export const withoutSequels = (stakes: readonly Stake[]): Stake[] =>
  stakes.filter(({ kind, of }) => kind !== 'dead' || !stakes.some((it) => it.of === of && it.kind !== 'dead'));

export const isWorthAWord = ({ kind, chance, exact }: Stake) =>
  kind === 'game' || chance > (exact ? COUNTED : SAMPLED) - 0.001;

const chanceIn = (stakes: readonly Stake[], harm: Stake) =>
  stakes.find((other) => harmKey(other) === harmKey(harm))?.chance ?? 0;

export const isSparedBy = (otherwise: readonly Stake[], stake: Stake) =>
  stake.chance - chanceIn(otherwise, stake) > (stake.exact ? 0 : COUNTED - 0.001);

/** An answer is blamed only for what another would spare, since the rest of the phase follows them all. */
function harmsOfAnswer(state: GameState, option: string): Stake[] {
  const others = state.decision?.options.filter((other) => other !== option) ?? [];
  const isSpared = (stake: Stake) => others.some((other) => isSparedBy(stakesOf(state, asAction(other)).harms, stake));
  return stakesOf(state, asAction(option)).harms.filter((stake) => isWorthAWord(stake) && isSpared(stake));
}

/** The harms that a legal order or answer makes certain or likely, and any risk of losing the game. */
export function harmsOf(state: GameState, action: Action): Stake[] {
  if (action.type === 'choose') return withoutSequels(harmsOfAnswer(state, action.option));
  // A card played during a question leads back to it, so what follows that question is not the card's doing.
  const anyway = () => state.decision?.options.flatMap((option) => stakesOf(state, asAction(option)).harms) ?? [];
  const { harms } = stakesOf(state, action);
  return withoutSequels(harms.filter((stake) => isWorthAWord(stake) && chanceIn(anyway(), stake) === 0));
}

/** Likewise for advice, which also owns up to what is only possible. Only its last order may roll or reveal. */
export function harmsOfPlan(state: GameState, plan: readonly Action[]): Stake[] {
  const futures = rehearseAll(state, (table) => {
    for (const action of plan) if (!table.check(action)) table.act(action);
  });
  return withoutSequels(
    tally(futures).filter((stake) => isWorthAWord(stake) || (stake.kind !== 'chaos' && stake.chance > COUNTED)),
  );
}

/** Never 0% or 100% for what may go either way. A sum of chances can miss 1 by a rounding error. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  return `${chance > 1e-9 && chance < 1 - 1e-9 ? Math.min(99, Math.max(1, whole)) : whole}%`;
}

/** A chance that was only sampled gets a word, and no figure. */
function sayChance({ chance, exact }: Stake): string {
  if (exact) return chance === 1 ? 'certain' : percent(chance);
  return chance === 1 ? 'all but certain' : chance >= 1 / 2 ? 'likely' : 'possible';
}

export const sayStake = (stake: Stake): string => `${stake.says}: ${sayChance(stake)}.`;

/** The same for a button. */
export const tagStake = (stake: Stake): string => `${stake.tag}: ${sayChance(stake)}`;
