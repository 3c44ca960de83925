import { expect, test } from 'vitest';
import { randomPlay } from '../../e2e/random-play';
import { startOf } from '../../src/cli/soak/starts';
import { applyAction, previewAction, scenarioGame, viewOf } from '../../src/engine/app';

const game = (position, dice) =>
  scenarioGame({ setup: { level: 2, modules: ['trains', 'rumors'] }, position: { actions: 2, ...position }, dice });
const hunt = { 'sheriff-hunt': { at: 'forest-3' } };
const zed = { is: 'zed', at: 'forest-4', strength: [7, 4] };

test('a preview tells what each face of the die would bring, whatever the next roll is', () => {
  for (const die of [1, 6]) {
    const { notes } = previewAction(game({ units: hunt }, [die]), { type: 'forage', unit: 'sheriff-hunt' });
    expect(notes).toEqual(['Roll a die. 1–3: Nothing · 4–5: 1 Supply · 6: 2 Supplies']);
  }
});

test('a preview warns of a gain beyond the limit', () => {
  const state = game({ supplies: 18, units: { 'wh-cargo': { at: 'center' } } });
  expect(previewAction(state, { type: 'move-train', train: 'wh-cargo', to: 'forest-3' }).warnings).toEqual([
    'You can hold only 20 Supplies, so 1 will be wasted.',
  ]);
});

test('a preview warns of a combined shot that nobody can join', () => {
  const warningsWith = (others) => {
    const before = game({ units: { ...hunt, zed, ...others }, rumors: { 'code-black': 'hand' } });
    const { state } = applyAction(before, { type: 'use-rumor', rumor: 'code-black' });
    return previewAction(state, { type: 'shoot', unit: 'sheriff-hunt', target: 'zed', combine: true }).warnings;
  };
  expect(warningsWith({})).toEqual([expect.stringContaining('the combined shot will be wasted')]);
  expect(warningsWith({ 'deputy-schmidt': hunt['sheriff-hunt'] })).toEqual([]);
});

test('a question about a shot shows its table, and what each answer would do', () => {
  const before = game({ ammo: 1, units: { ...hunt, zed }, rumors: { 'mystic-amulet': 'held:sheriff-hunt' } }, [1, 3]);
  const { decision } = viewOf(applyAction(before, { type: 'shoot', unit: 'sheriff-hunt', target: 'zed' }).state);
  expect(decision.combat.kind).toBe('gunfire');
  expect(decision.options.map(({ label, detail }) => `${label}: ${detail}`)).toEqual([
    'Turn the 1 to 5: Deal 3 Hits',
    'Turn the 3 to 5: Deal 2 Hits',
    'Keep the roll: Deal 1 Hit',
  ]);
});

test('no log line, question or answer shows an id or a slip of grammar', () => {
  const said = new Set<string>();
  for (let seed = 0; seed < 12; seed++) {
    for (const { state, events } of randomPlay(startOf(5, seed, seed % 3 > 0), seed)) {
      for (const { text } of events) said.add(text);
      const decision = state.decision && viewOf(state).decision;
      for (const { label, detail } of decision?.options ?? []) said.add(`${decision.prompt} ${label} ${detail ?? ''}`);
    }
  }
  const slip =
    /undefined|null|NaN|\b[a-z]+-(\d|start)|\b1 (Supplies|Hits|Actions)|[!?]\.|[Tt]he (forest|mountain|highway|suburbs) track/;
  expect(said.size).toBeGreaterThan(500);
  expect([...said].filter((text) => slip.test(text))).toEqual([]);
});
