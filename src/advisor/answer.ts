import { type Decision, type DirectPath, type GameState, leadsToNothing } from '../engine/app';
import { choose, habit, isAboutFoes } from './habits';
import { prospects, tryOut } from './imagine';
import { mean } from './mean';
import type { Advice, Mind, Strength } from './mind';

/** Another answer must beat the rule of thumb by this factor, since samples are few. */
const MARGIN = 1.003;
/** After each batch of imagined games, an answer that has done no better than the best in any of them is dropped. */
const BATCH = 3;
const TRIFLE = 0.001;

interface Trial {
  option: string;
  /** Of winning, in each imagined game so far. */
  chances: number[];
  /** Chance takes no part, so one game tells all. */
  certain?: boolean;
}

/** Game by game, so that the luck which both share cancels out. */
const leadsOf = (best: Trial, other: Trial): number[] =>
  other.chances.map((chance, sample) => (best.chances[sample] ?? 0) - chance);

function isClearlyAbove(best: Trial, other: Trial): boolean {
  const leads = leadsOf(best, other);
  const lead = mean(leads);
  return lead > 0.01 && lead > 3 * Math.sqrt(mean(leads.map((one) => (one - lead) ** 2)) / (leads.length - 1));
}

const mayOvertake = (trial: Trial, best: Trial): boolean =>
  leadsOf(best, trial).some((lead) => lead < -TRIFLE) && !isClearlyAbove(best, trial);

function sampleOn({ judge, strength }: Mind, state: GameState, trial: Trial, samples: number): void {
  const { option, chances } = trial;
  while (chances.length < samples) {
    if (trial.certain) chances.push(chances[0] ?? 0);
    else {
      const { table, certain } = tryOut(state, [choose(option)], chances.length, true);
      trial.certain = certain && chances.length === 0;
      chances.push(
        prospects(judge, table, Number(trial.certain && table.world.phase === 'action' && strength.thorough)),
      );
    }
  }
}

function isPlain(state: GameState, table: DirectPath, decision: Decision, { thorough }: Strength): boolean {
  const { routine, rule } = decision;
  if (rule === 'zeds.activate' || routine?.group === 'rerolls') return true;
  if (routine?.group === 'keep-cards') return leadsToNothing(state, 'pass');
  if (routine) return routine.group === 'saving-rolls' ? !thorough : !routine.improvable;
  if (isAboutFoes(table, decision) && table.world.phase !== 'action') return true;
  return !thorough && (rule === 'fight.attack' || isAboutFoes(table, decision));
}

/** The best answer to the open decision. */
export function answer(mind: Mind, state: GameState, table: DirectPath, decision: Decision): Advice {
  const usual = habit(table, decision);
  if (isPlain(state, table, decision, mind.strength)) return { actions: [choose(usual)], firm: 1 };
  const rank = ({ option, chances }: Trial) => mean(chances) * (option === usual ? MARGIN : 1);
  const all = decision.options.map((option): Trial => ({ option, chances: [] }));
  let running = [...all];
  for (let samples = 0; samples < mind.strength.samples && running.length > 1; ) {
    samples = Math.min(samples + BATCH, mind.strength.samples);
    for (const trial of running) sampleOn(mind, state, trial, samples);
    const [best] = running.sort((a, b) => rank(b) - rank(a));
    running = running.filter((trial) => trial === best || (best && mayOvertake(trial, best)));
  }
  const [best] = running;
  const isClear = best && all.every((other) => other === best || isClearlyAbove(best, other));
  return { actions: [choose(best?.option ?? usual)], firm: 1, lead: isClear ? 'clear' : 'slight' };
}
