// @vitest-environment jsdom
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { ENTRIES, previewAction, scenarioGame, viewOf } from '../../src/engine/app';
import CardArt from '../../src/ui/kit/art/CardArt';
import { cardPicture, portraitOf } from '../../src/ui/kit/art/gallery';
import Portrait from '../../src/ui/kit/art/Portrait';
import { lightOf } from '../../src/ui/table/board/light';
import FightPanel from '../../src/ui/table/panels/FightPanel';

afterEach(cleanup);

test('every Hero, heroic Civilian and rumor has its picture', () => {
  const entries = Object.values(ENTRIES).flat();
  const heroes = entries.filter(({ role }) => role === 'hero' || role === 'heroic');
  const rumors = entries.filter(({ kind }) => kind === 'rumor');
  expect(heroes.length).toBeGreaterThan(20);
  expect(heroes.filter(({ id }) => !portraitOf(id))).toEqual([]);
  expect(new Set(rumors.map(cardPicture).filter(Boolean)).size).toBe(16);
});

test('what nobody has drawn shows an icon', () => {
  const { container } = render(
    <>
      <Portrait of={{ is: 'newcomer', role: 'hero', icon: 'spy' }} />
      <CardArt card={{ kind: 'rumor', id: 'unheard-of' }} />
    </>,
  );
  expect([...container.querySelectorAll('use, img')].map((art) => art.getAttribute('href'))).toEqual([
    '#icon-spy',
    '#icon-magnifying-glass',
  ]);
});

test('a fight shows its dice before its Hits, and the full table on a tap', () => {
  const units = { 'sheriff-hunt': { at: 'forest-1' }, z: { is: 'zed', at: 'forest-2', strength: [7, 4] } };
  const state = scenarioGame({
    format: 1,
    title: 'Test',
    setup: { level: 2, modules: [] },
    position: { actions: 1, units },
  });
  const [combat] = previewAction(state, { type: 'move', unit: 'sheriff-hunt', to: 'forest-2' }).combats;
  const fight = { combat, pieces: viewOf(state).pieces, dice: [6, 5], result: null };
  const { rerender } = render(<FightPanel fights={[fight]} />);
  screen.getByRole('img', { name: 'Dice: 6 and 5' });
  expect(screen.queryByText('2 Hits')).toBeNull();
  rerender(<FightPanel fights={[{ ...fight, result: { dealt: 2, taken: 1, foesLose: true } }]} />);
  expect(screen.getByText('2 Hits').closest('.corner').className).toMatch(/foes/);
  expect(screen.queryByRole('table')).toBeNull();
  fireEvent.click(screen.getByRole('button', { name: 'Full table' }));
  screen.getByRole('table');
});

test('the windows light up after dusk, and the east only toward dawn', () => {
  const night = [1, 1, 2, 3, 4, 4];
  const at = (round, ending = null) => lightOf({ night, round, act: night[round - 1], ending });
  expect([1, 2, 4].map((round) => at(round).windows)).toEqual([0, 0.45, 1]);
  expect([at(4), at(6), at(6, { outcome: 'won' })].map(({ east }) => east)).toEqual([0, 0.5, 1]);
});
