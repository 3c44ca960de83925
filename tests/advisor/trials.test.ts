import { expect, test } from 'vitest';
import { Recorder } from '../../src/advisor/learn/record';
import { trialAt } from '../../src/advisor/learn/trial';
import { whatIf } from '../../src/advisor/learn/what-ifs';
import { sketchOf } from '../../src/advisor/sketch/sketch';
import { Judge } from '../../src/advisor/value/judge';
import { Network, ROW, SHARE } from '../../src/advisor/value/network';
import weights from '../../src/advisor/value/weights.json';
import { directPath, isSame } from '../../src/engine/app';
import { BOTH, playedGame } from './positions';

const { states, actions } = playedGame({ level: 4, length: 'short', modules: BOTH, seed: 3 });
const phaseEnds = states.filter((_, index) => actions[index]?.type === 'end-phase');
const network = new Network(weights);

function seeded() {
  let draws = 1;
  return () => {
    draws = (draws * 48_271) % 2_147_483_647;
    return draws / 2_147_483_647;
  };
}

test('a sheet of positions says what the judge says of each, and holds a shared part once', () => {
  const [recorder, judge] = [new Recorder(), new Judge(network, [], false)];
  const sketches = phaseEnds.map((state) => sketchOf(directPath(state)));
  const richer = { ...sketches[0], supplies: sketches[0].supplies + 1 };
  const examples = [...sketches, richer].map((sketch) => recorder.exampleOf(sketch));
  const { indexes, values, ends } = recorder.sheet;
  [...sketches, richer].forEach((sketch, index) => {
    const { parts, hour, assets } = examples[index];
    const sum = new Float64Array(SHARE);
    for (const part of parts) {
      const row = new Float64Array(ROW);
      network.weigh(indexes, values, ends[part - 1] ?? 0, ends[part], row);
      sum.set(sum.map((value, unit) => value + row[unit]));
    }
    expect(network.conclude(sum, hour) + network.appraise(assets)).toBeCloseTo(judge.worth(sketch), 9);
  });
  expect(examples.at(-1).parts.filter((part) => !examples[0].parts.includes(part))).toHaveLength(1);
});

test('a what-if changes one thing, leaves the game as it was, and crowds no space', () => {
  const random = seeded();
  const kinds = new Set();
  for (const state of phaseEnds) {
    const table = directPath(state);
    const { world } = table;
    const sketch = sketchOf(table);
    for (let tries = 0; tries < 12; tries++) {
      const changed = whatIf(table, sketch, random);
      if (!changed) continue;
      const keys = Object.keys(world).filter((key) => !isSame(world[key], changed[key]));
      expect(keys).toHaveLength(1);
      expect(changed.units.filter((unit, index) => unit !== world.units[index]).length).toBeLessThanOrEqual(1);
      kinds.add(keys[0]);
      const { pieces } = sketchOf(directPath({ world: changed }));
      for (const { site, sort } of pieces.filter(({ sort }) => sort === 'fighter'))
        expect(pieces.filter((one) => one.site === site && one.sort === sort).length).toBeLessThanOrEqual(site.limit);
    }
  }
  expect([...kinds].sort()).toEqual(['ammo', 'chaosPool', 'infection', 'markers', 'rumors', 'supplies', 'units']);
});

test('a trial plays several variants of a position on to the next Action Phase', () => {
  const state = phaseEnds.find(({ world }) => world.phase === 'action');
  const { variants } = trialAt(directPath(state), new Judge(network), seeded());
  expect(new Set(variants.map(({ before }) => before.parts.join())).size).toBeGreaterThan(3);
  for (const { before, after } of variants) expect(after.parts).not.toEqual(before.parts);
});
