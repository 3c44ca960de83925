// @vitest-environment jsdom
import { act, cleanup, fireEvent, render, renderHook, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { scenarioGame } from '../../src/engine/app';
import { openSession, useGame } from '../../src/store/game';
import { commit } from '../../src/store/orders';
import { sessionFrom } from '../../src/store/session';
import { CEREMONIES, useSettings } from '../../src/store/settings';
import { useReading } from '../../src/ui/kit/reading';
import { useShortcuts } from '../../src/ui/table/browser';
import Menu from '../../src/ui/table/panels/Menu';

vi.mock('../../src/store/saves');
HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};
useSettings.setState({ speed: 'instant', muted: true, asks: [...CEREMONIES] });
afterEach(cleanup);

const laidOut = (position) => scenarioGame({ setup: { level: 2, modules: [] }, position });
const sitDown = (position) => openSession(sessionFrom(laidOut(position), ['Ann']), { saved: true });

test('Ctrl+Z and Cmd+Z undo and with Shift redo, even with the letter keys switched off', () => {
  sitDown({ actions: 2, units: { 'sheriff-hunt': { at: 'center' } } });
  renderHook(useShortcuts);
  act(() => commit({ type: 'move', unit: 'sheriff-hunt', to: 'forest-0' }));
  const playedAfter = (key, held = {}) => {
    fireEvent.keyDown(document.body, { key, ...held });
    return useGame.getState().session.actions.length;
  };
  expect([playedAfter('z'), playedAfter('y')]).toEqual([0, 1]);
  const menu = render(<Menu />);
  fireEvent.click(screen.getByLabelText('Single-letter keys'));
  menu.unmount();
  expect([playedAfter('z'), playedAfter('z', { ctrlKey: true, altKey: true })]).toEqual([1, 1]);
  for (const held of [{ ctrlKey: true }, { metaKey: true }])
    expect([playedAfter('z', held), playedAfter('Z', { ...held, shiftKey: true })]).toEqual([0, 1]);
});

test('the Story discard pile lists its cards, latest first, and opens each', () => {
  sitDown({ storyDiscard: ['adrenaline', 'bulldozer'] });
  render(<Menu />);
  fireEvent.click(screen.getByRole('button', { name: 'Story discards (2)' }));
  expect(screen.getByRole('list', { name: 'Latest first' }).textContent).toMatch(/^Bulldozer.*Adrenaline/);
  fireEvent.click(screen.getByRole('button', { name: /^Adrenaline/ }));
  expect(useReading.getState().subject).toEqual({ card: { kind: 'story', id: 'adrenaline' } });
});
