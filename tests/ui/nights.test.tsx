// @vitest-environment jsdom
import 'fake-indexeddb/auto';
import { cleanup, fireEvent, render, screen, within } from '@testing-library/react';
import { afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { NIGHTS } from '../../src/campaign/nights/all-nights';
import { suggestedNight } from '../../src/campaign/nights/campaign';
import { canBring, nightGame } from '../../src/campaign/nights/night';
import { legalActions } from '../../src/engine/app';
import { useCampaign } from '../../src/store/campaign';
import { act, openSession, useGame } from '../../src/store/game';
import { nightMode, nightOrigin, readNightLink } from '../../src/store/modes/night';
import { isAsDealt, startFrom } from '../../src/store/modes/start';
import { saveOf, written } from '../../src/store/saves';
import { readStored } from '../../src/store/saves/read';
import { loadResults } from '../../src/store/saves/results';
import { titleOf } from '../../src/store/saves/title';
import { writeSave } from '../../src/store/saves/write';
import { sessionFrom } from '../../src/store/session';
import { useSettings } from '../../src/store/settings';
import ModeEnding from '../../src/ui/modes/ModeEnding';
import MenuButtons from '../../src/ui/shell/saves/MenuButtons';
import Goals from '../../src/ui/table/goals/Goals';

vi.mock('../../src/campaign/nights/all-nights', () => {
  const night = (id, goal) => ({
    id,
    title: `The ${id}`,
    briefing: 'Look around.',
    won: 'Found it.',
    lost: 'Found nothing.',
    setup: { level: 2, modules: ['rumors'] },
    position: {
      actions: 2,
      deck: [1],
      units: { 'sheriff-hunt': { at: 'forest-1' } },
      rumors: { 'mystic-amulet': 'hidden:forest-1' },
    },
    mission: {
      goals: [goal],
      sideGoals: [
        { is: 'avoid', mishap: 'hunger' },
        { is: 'stock', of: 'ammo', least: 19 },
      ],
    },
  });
  return {
    NIGHTS: [night('search', { is: 'reveal', count: 1 }), night('hoard', { is: 'stock', of: 'ammo', least: 20 })],
  };
});

const [search, hoard] = NIGHTS;
const session = () => useGame.getState().session;
const startNight = (night, { seed }) => startFrom(nightOrigin(night), { seed });
function startOwn(night) {
  const { setup, position, mission } = search;
  startFrom({ mode: 'own-night', title: 'Mine', setup, position, mission, night });
  openSession(readStored(writeSave(saveOf(session()))).save.session, { saved: true });
}
const marks = () => [...document.querySelectorAll('.goals li')].map((goal) => goal.dataset.mark);

function show() {
  cleanup();
  const { view } = useGame.getState();
  render(
    <>
      <Goals view={view} />
      {view.ending && (
        <ModeEnding ending={view.ending} view={view} session={session()} extra={null} onClose={() => {}} />
      )}
    </>,
  );
}

async function playOut(wanted) {
  while (!session().state.world.ending) {
    const actions = legalActions(session().state);
    const pick = (kind) => actions.find(({ type }) => type === kind);
    expect(act(pick('choose') ?? pick(wanted) ?? pick('end-phase'))).toBeNull();
  }
  await written();
  show();
  await screen.findByText('Try again');
}

// The endings and menus are lazy, and compiling them takes longer than a query waits.
beforeAll(async () => {
  await import('../../src/ui/modes/nights/NightEnding');
  await import('../../src/ui/modes/nights/NightMenu');
  await import('../../src/ui/modes/sandbox/night/OwnNightEnding');
  await import('../../src/ui/modes/sandbox/night/OwnNightMenu');
});

beforeEach(() => {
  HTMLDialogElement.prototype.showModal = function () {
    this.open = true;
  };
  HTMLDialogElement.prototype.close = function () {
    this.open = false;
  };
  useSettings.setState({ speed: 'instant' });
  useCampaign.setState({ stars: {}, kept: null });
});
afterEach(cleanup);

test('a win ticks its goals, stores its stars, offers its rumor and goes into the Record', async () => {
  startNight(search, { seed: 1, players: 1 });
  show();
  expect(marks()).toEqual(['open', 'holds', 'open']);
  expect(screen.getByLabelText('Goals').textContent).toMatch(/^2 rounds left.*0\/1/);
  await playOut('reveal-rumor');
  expect(marks()).toEqual(['met', 'met', 'failed']);
  screen.getByText('Found it.');
  expect(useCampaign.getState()).toEqual({ stars: { search: 2 }, kept: 'mystic-amulet' });
  expect(suggestedNight(NIGHTS, useCampaign.getState().stars)).toBe(hoard);
  fireEvent.click(screen.getByText('Next Night'));
  expect(location.hash).toBe('#/nights/hoard');
  await written();
  expect(await loadResults()).toMatchObject([
    { mode: 'night', title: 'Night 1: The search', stars: 2, modules: ['rumors'] },
  ]);
});

test('Next Night asks before a rumor that was won is dropped for the one kept', async () => {
  useCampaign.setState({ kept: 'code-black' });
  location.hash = '#/game';
  startNight(search, { seed: 1 });
  await playOut('reveal-rumor');
  fireEvent.click(screen.getByText('Next Night'));
  expect(location.hash).toBe('#/game');
  const question = within(screen.getByRole('dialog', { name: 'Which rumor do you keep?' }));
  expect(question.getAllByRole('radio')).toHaveLength(2);
  fireEvent.click(question.getByRole('radio', { name: /Amulet/ }));
  expect(useCampaign.getState().kept).toBe('mystic-amulet');
  expect(location.hash).toBe('#/nights/hoard');
});

test('a tap explains the goals', () => {
  startNight(search, { seed: 1 });
  show();
  expect(screen.getByLabelText('Goals').textContent).toMatch(/rumor at any time.*hungry all night.*Ammo at the end/);
  fireEvent.click(screen.getByRole('button', { name: /^Explain/ }));
  expect(screen.getByRole('dialog').textContent).toMatch(/met for good as soon as.*lost the first time/);
});

test("the menu's briefing is the Night's, or its maker's after a save", async () => {
  const read = async () => {
    cleanup();
    render(<MenuButtons />);
    fireEvent.click(await screen.findByText('Briefing'));
    return screen.getByRole('dialog').textContent;
  };
  startNight(search, { seed: 1 });
  expect(await read()).toContain('Look around.');
  expect(screen.getByText('All Nights').hash).toBe('#/nights');
  const first = session();
  fireEvent.click(screen.getByText('Try again'));
  expect([session().origin, session().id === first.id]).toEqual([first.origin, false]);
  startOwn({ won: '', lost: '', briefing: 'Go.' });
  expect(await read()).toContain('Go.');
});

test('a loss names its cause, wins nothing, and can be tried again', async () => {
  startNight(hoard, { seed: 2_000_000 });
  await playOut('reveal-rumor');
  screen.getByText('Found nothing.');
  screen.getByText(/^The goal is missed/);
  expect(screen.queryByRole('radio')).toBeNull();
  expect(useCampaign.getState().stars).toEqual({});
  fireEvent.click(screen.getByText('Try again'));
  expect(session().actions).toEqual([]);
  expect(session().setup.seed).not.toBe(2_000_000);
  expect(titleOf(saveOf(session()))).toBe('Night 2: The hoard');
});

test("a player's own Night has goals, stars, its words and another try, but is no part of the campaign", async () => {
  startOwn({ briefing: '', won: '<b>Ours.</b>', lost: 'Theirs.' });
  await playOut('reveal-rumor');
  screen.getByLabelText('2 of 3 stars');
  screen.getByText('<b>Ours.</b>');
  expect(useCampaign.getState().stars).toEqual({});
  fireEvent.click(screen.getByText('Try again'));
  expect(session().state.world.ending).toBeFalsy();
  expect(session().origin.night.lost).toBe('Theirs.');
  expect(session().state.world.rumors.out).toEqual({ 'mystic-amulet': { is: 'hidden', on: 'forest-1' } });
});

test('a rumor comes along only where the Night can spare it', () => {
  const laid = (more) => ({ ...search, position: { ...search.position, rumors: {}, ...more } });
  const brings = (night) => canBring(night, 'mystic-amulet');
  expect(brings(laid({}))).toBe(true);
  expect(brings(search)).toBe(false);
  expect(brings(laid({ rumorPool: ['mystic-amulet'], faceDown: ['forest-2'] }))).toBe(false);
  expect(brings({ ...laid({}), setup: { level: 2, modules: [] } })).toBe(false);
  expect(canBring(search, 'tall-mart')).toBe(false);
});

test('a try is as dealt while its Night is only put in other words', () => {
  const triedAt = (change) => ({
    ...sessionFrom(nightGame({ ...search, ...change }, { seed: 5 })),
    origin: nightOrigin(search),
  });
  expect(isAsDealt(triedAt({ mission: { ...search.mission, goals: [{ is: 'reveal', count: 1, say: 'Look' }] } }))).toBe(
    true,
  );
  expect(isAsDealt(triedAt({ position: { ...search.position, ammo: 3 } }))).toBe(false);
});

test('a link gives its try back, and one that is cut or wrong is refused', () => {
  const dealt = { seed: 77, players: 2 };
  const link = nightMode.link(nightOrigin(search, dealt), dealt.seed).address.replace('nights/', '');
  expect(readNightLink(`${link}).`)).toEqual({ ok: true, night: search, dealt });
  expect(readNightLink('night=search&seed=77').dealt).toEqual({ seed: 77, players: 1 });
  const cut = [...link].map((_, length) => link.slice(0, length));
  for (const bad of [...cut, link.replace('=2', '=9'), `rumor=nothing&${link}`])
    expect(readNightLink(bad).ok).toBe(false);
});
