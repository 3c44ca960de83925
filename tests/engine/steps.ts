import { expect, test } from 'vitest';
import { play } from './script';

export { civilians, endPhase, move, zed } from './script';

const COLUMNS = ['Zeds x3', 'Zeds x2', 'Zeds ahead', 'Equal', 'Players ahead', 'Players x2', 'Players x3'];
const columnOf = ({ combat }) => (combat.kind === 'gunfire' ? combat.column + 1 : COLUMNS[combat.column]);

/** As `play`, but a unit may be given as just its place. */
export const playOut = ({ units = {}, ...spec }) =>
  play({
    ...spec,
    units: Object.fromEntries(Object.entries(units).map(([id, at]) => [id, typeof at === 'string' ? { at } : at])),
  });

/**
 * A test that is one play script. `columns` lists the column of every fight (by name) and shot (by number);
 * `offers` lists the options of the decision that the script leaves open.
 */
export function rule(title, { columns, offers, ...spec }) {
  test(title, () => {
    expect(columns ?? offers ?? spec.script.find((step) => step.expect || step.refuse)).toBeDefined();
    const { events, state } = playOut(spec);
    if (columns) expect(events.filter(({ type }) => type === 'combat-result').map(columnOf)).toEqual(columns);
    if (offers) expect(state.decision?.options.toSorted()).toEqual(offers.toSorted());
  });
}

/** An `expect` step. `{ z: { at, hits } }` stands for the paths of the unit `z`. */
export const see = (facts) => ({
  expect: Object.fromEntries(
    Object.entries(facts).flatMap(([key, value]) =>
      value.constructor === Object
        ? Object.entries(value).map(([field, fact]) => [`units.${key}.${field}`, fact])
        : [[key, value]],
    ),
  ),
});

/** The same play, with these facts checked at its end. */
export const ending = (spec, facts) => ({ ...spec, script: [...spec.script, see(facts)] });

export const refused = (step, rule) => ({ refuse: step.do, rule });
/** Leaves open the first decision that the step does not answer. */
export const pause = (step) => ({ ...step, stop: true });

/** A step maker that takes the action's fields in order, then the answers to its decisions. */
const stepOf =
  (type, ...fields) =>
  (...values) => ({
    do: { type, ...Object.fromEntries(fields.map((field, index) => [field, values[index]])) },
    choose: values.slice(fields.length),
  });

export const shoot = stepOf('shoot', 'unit', 'target');
export const forage = stepOf('forage', 'unit');
export const heal = stepOf('heal', 'unit');
export const discharge = stepOf('discharge', 'unit');
export const barricade = stepOf('barricade', 'unit');
export const ferry = stepOf('ferry', 'unit');
export const equip = stepOf('equip', 'unit');
export const research = stepOf('research', 'unit');
export const ability = stepOf('use-ability', 'unit', 'ability');
export const playCard = stepOf('play-card', 'card');
export const answer = stepOf('choose', 'option');
export const drive = stepOf('move-train', 'train', 'to');
export const carry = stepOf('move-train', 'train', 'to', 'passengers');
export const turn = stepOf('turn-train', 'train');
export const board = stepOf('board-train', 'train', 'unit');
export const getOff = stepOf('leave-train', 'unit');
export const reveal = stepOf('reveal-rumor', 'unit');
export const give = stepOf('give-rumor', 'rumor', 'to');
export const useRumor = stepOf('use-rumor', 'rumor');
export const allFire = (unit, target, ...choose) => ({ do: { type: 'shoot', unit, target, combine: true }, choose });

export const refugees = (at, more = {}) => ({ is: 'refugees', at, ...more });
export const villagers = (at) => ({ is: 'villagers', at });
/** A train on its Arrival side. */
export const homeward = (at) => ({ at, side: 'arrival' });
/** Event cards for a next round in which these tracks activate and nothing else happens. */
export const activating = (...zeds) => [{ zeds }];

export const CARGO = 'wh-cargo';
export const EXPRESS = 'express-bv';
export const PIAZZA = 'captain-piazza';
export const MAYOR = 'mayor-hernandez';
export const SCHMIDT = 'deputy-schmidt';
export const HUNT = 'sheriff-hunt';
export const JOHNSON = 'mr-johnson';
export const KINGMAN = 'colonel-kingman';
export const SANTANA = 'miguel-santana';
export const RUSTY = 'rusty-staub';
export const ALYSSA = 'alyssa-darling';
export const SEAVER = 'doc-seaver';
export const AGEE = 'professor-agee';
export const WRIGHT = 'agent-wright';
export const HAUSER = 'otto-hauser';
export const XENO = 'xeno-jones';
export const WILSON = 'wilson-the-hermit';
export const BAUER = 'bauers-crew';
export const GUARD = 'national-guard';
export const ANGELS = 'petras-angels';
