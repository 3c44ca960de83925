// What the table must know before it answers for the players.
import { asAction } from '../kernel/action';
import type { Decision } from '../kernel/decision';
import type { Happening } from '../kernel/happening';
import type { GameState } from '../kernel/world';
import type { Harm } from './harms';
import { type Rehearsal, rehearse } from './rehearsal';
import { stakesOf } from './stakes';

function isCalm(happening: Happening): boolean {
  if (happening.type === 'resource')
    return happening.resource === 'infection' ? happening.change <= 0 : happening.change >= 0;
  return ['activate', 'move', 'enter', 'phase'].includes(happening.type);
}

const isOrderOfTracks = ({ rule, options }: Decision) => rule === 'zeds.activate' && options.includes('pass');

const isUneventful = ({ harms, happenings, asked }: Rehearsal) =>
  harms.length === 0 && happenings.every(isCalm) && asked.every((it) => it.routine || isOrderOfTracks(it));

/** New Zeds come out of a bag, and may differ in how they move. */
const DRAWS = 12;

/** With this answer, pieces only walk until the players have the table again: no roll, card, Hit or harm. */
export function leadsToNothing(state: GameState, option: string): boolean {
  for (let sample = 0; sample < DRAWS; sample++) {
    const seen = rehearse(state, (table) => table.act(asAction(option)), sample);
    if (!isUneventful(seen)) return false;
    if (seen.luck === 0) break;
  }
  return true;
}

/** A smaller difference between two sampled chances is luck. */
const NOISE = 0.1;

/** Whether another answer rules out a harm that this one risks, or makes it clearly less likely. */
export function risksMore(state: GameState, option: string, counts: (harm: Harm) => boolean = () => true): boolean {
  const stakes = (answer: string) => stakesOf(state, asAction(answer)).harms;
  // To lose one of two like units in place of the other spares nothing.
  const natureOf = ({ kind, of }: Harm) => `${kind} ${state.world.units.find(({ id }) => id === of)?.is ?? of}`;
  const risks = stakes(option).filter(counts);
  const spares = (other: string) =>
    risks.some((risk) => {
      const rest = Math.max(0, ...stakes(other).flatMap((it) => (natureOf(it) === natureOf(risk) ? it.chance : [])));
      return rest === 0 || risk.chance - rest > (risk.exact ? 0 : NOISE);
    });
  return risks.length > 0 && !!state.decision?.options.some((other) => other !== option && spares(other));
}
