import {
  type Action,
  combatTable,
  type Decision,
  directPath,
  type GameState,
  SPACES,
  type World,
} from '../../engine/app';
import type { Advice } from '../advise';
import { DANGERS, type Danger, forecast, type Risk } from '../forecast';

const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

const isZed = ({ role }: World['units'][number]) => role === 'zed' || role === 'super-zed' || role === 'spreader';

/** What a plan can bring: how to count it, and how to say an amount of it. */
const GAINS: [count: (world: World, before: World) => number, say: (amount: number) => string][] = [
  [
    (world, before) => {
      const zeds = before.units.filter((unit) => isZed(unit) && unit.at !== 'gone');
      return world.units.reduce((sum, { id, hits }) => sum + (zeds.some((zed) => zed.id === id) ? hits : 0), 0);
    },
    (hits) => `${hits} ${hits === 1 ? 'Hit' : 'Hits'} on the Zeds`,
  ],
  [({ ammo }) => ammo, (ammo) => `${ammo} Ammo`],
  [({ supplies }) => supplies, (supplies) => `${supplies} ${supplies === 1 ? 'Supply' : 'Supplies'}`],
  [({ infection }) => -infection, (drop) => `${drop} less Infection`],
  [({ eventActions }) => eventActions, (actions) => `${actions} more ${actions === 1 ? 'Action' : 'Actions'}`],
];

const RISKS: Record<Danger, { weight: number; name: string }> = {
  town: { weight: 6, name: 'Zeds in Town Center from' },
  chaos: { weight: 1, name: 'Chaos on' },
  train: { weight: 2, name: 'losing the train on' },
};

/** A smaller drop is within the noise of the samples. */
const LEAST_DROP = 0.04;

function sayRelief(before: Risk[], after: Risk[]): string | undefined {
  const changes = before.flatMap((risk, index) =>
    DANGERS.map((danger) => ({ track: risk.track, danger, from: risk[danger], to: after[index]?.[danger] ?? 0 })),
  );
  const relief = ({ danger, from, to }: (typeof changes)[number]) => RISKS[danger].weight * (from - to);
  const [best] = changes.filter(({ from, to }) => from - to >= LEAST_DROP).sort((a, b) => relief(b) - relief(a));
  if (!best) return undefined;
  const { danger, track, from, to } = best;
  return `the risk of ${RISKS[danger].name} the ${track} track falls from ${percent(from)} to ${percent(to)}`;
}

/** What an action is for, where that shows only in later rounds. */
function purposeOf({ units, markers }: World, action: Action): string | undefined {
  const to = 'to' in action ? SPACES.get(action.to) : undefined;
  const unit = units.find(({ id }) => 'unit' in action && id === action.unit);
  if (unit?.role === 'refugees') return 'it brings the Refugees nearer to safety';
  if (to && markers[to.id]?.includes('chaos')) return 'order is restored there when the round ends';
  if (to?.track) return `it strengthens the ${to.track} track before the Zeds get there`;
  switch (action.type) {
    case 'move':
      return action.to === 'hospital' ? 'wounds can be healed there' : 'from Town Center every track is in reach';
    case 'discharge':
      return 'the unit is of more use out of bed';
    case 'move-train':
    case 'turn-train':
      return 'it readies the train for its next run';
    case 'barricade':
      return 'defenders there gain Terrain before the Zeds arrive';
    case 'reveal-rumor':
      return 'most rumors are worth more than the Action';
    default:
      return undefined;
  }
}

const listed = (parts: string[]): string =>
  parts.length > 1 ? `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}` : parts.join('');

/** Why a plan for an open phase is good, as the rest of a sentence. Its figures come from playing the plan out. */
export function reasonFor(state: GameState, plan: readonly Action[]): string {
  const { world } = directPath(state);
  if (plan[0]?.type === 'end-phase') return 'nothing that is left to do would improve the position';
  const changes = GAINS.map((): number[] => []);
  const after = forecast(state, plan, (table) => {
    for (const [index, [count]] of GAINS.entries())
      changes[index]?.push(count(table.world, world) - count(world, world));
  });
  const gains = GAINS.flatMap(([, say], index) => {
    const amounts = changes[index] ?? [];
    const mean = Math.round(amounts.reduce((sum, amount) => sum + amount, 0) / amounts.length);
    return mean > 0 ? [`${amounts.every((amount) => amount === mean) ? '' : 'about '}${say(mean)}`] : [];
  });
  const relief = sayRelief(forecast(state), after);
  const parts = [listed(gains), relief].filter(Boolean);
  if (parts.length > 0) return parts.join(', and ');
  const forages = plan.some(({ type }) => type === 'forage');
  const otherwise = forages ? 'nothing is pressing, and the stores can use it' : 'it pays off in the coming rounds';
  return plan.map((action) => purposeOf(world, action)).find(Boolean) ?? otherwise;
}

/** How a fighter compares with the others who could fight. */
function sayFightOdds({ notes = {}, options }: Decision, answer: string): string | undefined {
  const combats = options.flatMap((option) => notes[option]?.combat ?? []);
  const chosen = notes[answer]?.combat;
  if (chosen?.kind !== 'hand-to-hand' || combats.length < 2) return undefined;
  const own = combatTable(chosen).success;
  const best = Math.max(...combats.filter((combat) => combat !== chosen).map((combat) => combatTable(combat).success));
  if (own === best) return undefined;
  return own > best
    ? `it wins ${percent(own)} of such fights, against ${percent(best)} for the next best`
    : `it wins only ${percent(own)} of such fights, but the others have more to lose`;
}

/** Why an answer is good. `chances` are those of winning after it and after the next best. */
export function reasonForAnswer(decision: Decision, answer: string, chances: Advice['chances']): string {
  if (decision.routine?.group === 'rerolls') {
    return answer === 'pass' ? 'a second roll would be worse on average' : 'a second roll is better on average';
  }
  const [best, next] = chances?.map(percent) ?? [];
  const compared = chances && best !== next && chances[0] > chances[1];
  return (
    sayFightOdds(decision, answer) ??
    (compared
      ? `the chance of seeing dawn is about ${best} that way, against ${next} for the next best answer`
      : 'little hangs on it, and no other answer is clearly better')
  );
}
