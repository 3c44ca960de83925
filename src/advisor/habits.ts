import { type Action, type Combat, type Decision, type DirectPath, isZed } from '../engine/app';
import { blowsOf, blowWorth, meanOf, mightOf, oddsInColumn, targetWorth } from './sketch/odds';
import { profileFor } from './sketch/sketch';

export const choose = (option: string): Action => ({ type: 'choose', option });
export const END_PHASE: Action = { type: 'end-phase' };

function bestOf<Item>(items: readonly Item[], worth: (item: Item) => number): Item | undefined {
  let [best, most]: [Item | undefined, number] = [undefined, -Infinity];
  for (const item of items) {
    const value = worth(item);
    if (value > most) [best, most] = [item, value];
  }
  return best;
}

function meritOf(table: DirectPath, combat: Combat | undefined): number {
  const fighter = table.game.byId.get(combat?.fighter ?? '');
  if (!combat || !fighter) return 0;
  return oddsInColumn(profileFor(table, fighter), fighter.hits, combat.column).merit;
}

function asTarget(table: DirectPath, id: string): number {
  const unit = table.game.byId.get(id);
  return unit ? targetWorth(profileFor(table, unit), unit.hits) : 0;
}

const ROWS = [0, 0, 0, 1, 1, 2, 2, 3, 4, 4, 5, 5, 6];

function wantsReroll({ combat, dice = [] }: Decision): boolean {
  const blows = blowsOf(combat?.results ?? []);
  const [high = 0, next = 0] = dice.toSorted((a, b) => b - a);
  const rolled = blows[ROWS[high + next] ?? 0];
  return !!rolled && blowWorth(rolled) < meanOf(blows, (blow) => blowWorth(blow));
}

export const isAboutFoes = ({ game }: DirectPath, { of, options }: Decision): boolean =>
  of === 'unit' && options.map((id) => game.byId.get(id)).every((unit) => unit && isZed(unit));

const isAboutBeds = ({ of, space, unit }: Decision): boolean => of === 'unit' && space === 'hospital' && !!unit;

/** Whoever is awake can leave a bed. Of the others, and the one who needs it, the weakest is given up. */
function leastLoss(table: DirectPath, { options, unit: newcomer = '' }: Decision): string | undefined {
  return bestOf(options, (id) => {
    const unit = table.game.byId.get(id === 'pass' ? newcomer : id);
    return unit && (unit.coma || id === 'pass') ? -1 - mightOf(profileFor(table, unit)) : 0;
  });
}

/** A quick answer by rule of thumb, for games that are only imagined. */
export function habit(table: DirectPath, decision: Decision): string {
  const { options, notes, routine } = decision;
  const [first = 'pass'] = options;
  if (routine?.group === 'rerolls' && decision.combat) return wantsReroll(decision) ? first : 'pass';
  if (routine) return routine.usual;
  if (isAboutBeds(decision)) return leastLoss(table, decision) ?? first;
  if (isAboutFoes(table, decision)) return bestOf(options, (id) => asTarget(table, id)) ?? first;
  if (notes?.[first]?.combat) return bestOf(options, (id) => meritOf(table, notes[id]?.combat)) ?? first;
  return options.includes('pass') && decision.rule !== 'eat.cost' ? 'pass' : first;
}

/** Answers by habit until no decision is open. The `eager` take every further card or unit that they are offered. */
export function answerByHabit(table: DirectPath, eager = false): DirectPath {
  for (let { decision } = table; decision; { decision } = table) {
    const [first] = decision.options;
    const takes =
      eager &&
      !decision.routine &&
      decision.of !== 'space' &&
      !isAboutBeds(decision) &&
      decision.options.includes('pass');
    table.act(choose((takes && first) || habit(table, decision)));
  }
  return table;
}

/** Ends the open phase, after moving only the Refugees that must move. Says whether it could. */
export function passPhase(table: DirectPath): boolean {
  while (table.check(END_PHASE)) {
    const flight = table
      .legalActions()
      .find((action) => action.type === 'move' && table.game.byId.get(action.unit)?.role === 'refugees');
    if (!flight) return false;
    table.act(flight);
    answerByHabit(table);
  }
  table.act(END_PHASE);
  answerByHabit(table);
  return true;
}
