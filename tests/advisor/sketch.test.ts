import { expect, test } from 'vitest';
import { answerByHabit } from '../../src/advisor/habits';
import { fingerprintOf } from '../../src/advisor/imagine';
import { ABOARD, COMA, HOMEWARD } from '../../src/advisor/sketch/piece';
import { sketchOf } from '../../src/advisor/sketch/sketch';
import { isSketched, offerSteps } from '../../src/advisor/sketch/steps';
import { actionKey, directPath } from '../../src/engine/app';
import { GOLDEN_NAMES, recorded } from '../golden/golden';

/** Of the open phases of each game, so many are looked at, and of their steps one in so many is played. */
const [POSITIONS, STRIDE] = [Number(process.env.SKETCH_POSITIONS ?? 10), 5];

function positionsOf(name: string) {
  const { setup, actions } = recorded(name);
  const table = directPath(setup);
  const worlds = actions.flatMap((action) => {
    const open = table.decision ? [] : [structuredClone(table.world)];
    table.act(action);
    return open;
  });
  return worlds.filter((_, index) => index % Math.ceil(worlds.length / POSITIONS) === 0);
}

/** All that a step can change, in words that compare. */
const factsOf = ({ pieces, supplies, ammo, infection, actions, refugeeMoves }) => [
  ...Object.entries({ supplies, ammo, infection, actions, refugeeMoves }).map((fact) => fact.join(' ')),
  ...pieces.map(({ id, site, hits, flags }) => `${id} ${site.place} ${hits} ${flags & (COMA | HOMEWARD | ABOARD)}`),
];

function differences(sketched, played): string[] {
  const [ours, theirs] = [factsOf(sketched), factsOf(played)];
  return [...ours.filter((fact) => !theirs.includes(fact)), ...theirs.filter((fact) => !ours.includes(fact))];
}

/** The table after a step, or why it is refused. The first two dice are given. */
function playedOn(world, actions, dice = [3, 4]) {
  const table = directPath({ world: { ...world, dice } });
  const before = fingerprintOf(table.world);
  for (const action of actions) {
    if (action.type === 'choose' && !table.decision) continue;
    const refusal = table.check(action);
    // Chance may have its say in the middle of a step, as when Refugees bring a Story card.
    if (refusal && fingerprintOf(table.world) === before) return { refusal: refusal.message };
    if (!refusal) table.act(action);
  }
  return { table, isSure: !table.decision && fingerprintOf(table.world) === before };
}

function* faultsIn(world) {
  const table = directPath({ world });
  const steps = [];
  const collect = (step) => steps.push(step) * 0;
  offerSteps(sketchOf(table), collect, undefined, true);
  const known = new Set(steps.flatMap(({ actions }) => (actions.length === 1 ? actionKey(actions[0]) : [])));
  for (const action of table.legalActions()) {
    const isCompared = ['move', 'shoot', 'move-train'].includes(action.type) && isSketched(table, action);
    if (isCompared && !known.has(actionKey(action))) yield `lacks ${JSON.stringify(action)}`;
  }
  for (const [index, { actions, outcomes }] of steps.entries()) {
    const step = JSON.stringify(actions);
    const first = table.check(actions[0]);
    if (first) yield `${step} is refused: ${first.message}`;
    if (first || (index + world.round) % STRIDE) continue;
    const { refusal, table: after, isSure } = playedOn(world, actions);
    if (refusal) yield `${step} is refused: ${refusal}`;
    else if (isSure && !after.world.ending) {
      const wrong = differences(outcomes[0].sketch, sketchOf(after));
      if (wrong.length > 0) yield `${step} differs in ${wrong}`;
    } else if (actions[0].type === 'shoot') yield* shotFaults(world, actions[0], outcomes);
  }
}

const THROWS = [...Array(36).keys()].map((dice) => [1 + (dice % 6), 1 + Math.floor(dice / 6)]);

/** The mean of the Hits that a shot deals, where the two dice decide them. */
function* shotFaults(world, shot, outcomes) {
  const target = sketchOf(directPath({ world })).pieces.find(({ id }) => id === shot.target);
  if (target.profile.guard > 0) return;
  const hitsIn = ({ pieces }) => pieces.find(({ id }) => id === shot.target)?.hits ?? target.profile.diesAt;
  const sketched = outcomes.reduce((sum, { chance, sketch }) => sum + chance * hitsIn(sketch), 0);
  const played = THROWS.map((dice) => hitsIn(sketchOf(answerByHabit(playedOn(world, [shot], dice).table))));
  const mean = played.reduce((sum, hits) => sum + hits / 36, 0);
  if (Math.abs(mean - sketched) > 0.01) yield `${JSON.stringify(shot)} leaves ${mean} Hits, not ${sketched}`;
}

test.each(GOLDEN_NAMES)('in the golden game %s, the sketch and the engine agree on every step', (name) => {
  const positions = positionsOf(name);
  expect(positions.length).toBeGreaterThan(2);
  expect(positions.flatMap((world) => [...faultsIn(world)].map((fault) => `round ${world.round}: ${fault}`))).toEqual(
    [],
  );
});
