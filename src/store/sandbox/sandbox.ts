import { produce } from 'immer';
import { create } from 'zustand';
import { ENTRIES, entryOf, isSame, list, placeName } from '../../engine/app';
import { askBeforeLeaving } from '../saves/notices';
import { type Draft, emptyDraft } from './draft';
import { lossesBetween } from './losses';
import { freeTitle, listPositions, newKey, type Shelved } from './positions';
import { type Reading, readScenario } from './scenario-file';
import { hasUnstored, putText, textAt } from './shelf';
import { flawsOf, spoiltGoals } from './spoilt-goals';
import { type Kept, type Play, readKept, valueOfText, writeKept } from './stored';

const MOST_UNDOS = 100;

export interface Notice {
  /** What was asked for has not happened. */
  refused: boolean;
  title: string;
  lines: string[];
  /** A way to have it after all. */
  wayOut?: { label: string; take(): void };
}

/** The position that this tab has open. Its draft is always one that the engine accepts. */
interface Opened extends Kept {
  key: string;
  /** What this tab last saw under the key, or null until the first change. Anything else is another tab's work. */
  text: string | null;
  earlier: Kept[];
}

interface Sandbox extends Opened {
  positions: Shelved[];
  notice: Notice | null;
  /** Counts the times that the moves on the table stopped being those of the open position. */
  edition: number;
  /** Storage has refused something. */
  atRisk: boolean;
}

/** In sessionStorage, so that a reload returns to the tab's own position. */
const OPEN_KEY = 'rumors-and-rails-open-position';

function remember(key: string) {
  try {
    sessionStorage.setItem(OPEN_KEY, key);
  } catch {
    // A reload then opens the position that was changed last.
  }
}

function remembered(): string | null {
  try {
    return sessionStorage.getItem(OPEN_KEY);
  } catch {
    return null;
  }
}

function opened(key: string): Opened | undefined {
  const text = textAt(key);
  const kept = readKept(valueOfText(text ?? ''));
  return 'draft' in kept ? { key, text, earlier: [], ...kept } : undefined;
}

/** The wanted position, or else the position changed last, or else an empty board. */
function firstOpening(wanted: string | null): Opened {
  const keys = listPositions().map(({ key }) => key);
  for (const key of wanted ? [wanted, ...keys] : keys) {
    const found = opened(key);
    if (found) return found;
  }
  const draft = emptyDraft({ level: 2, modules: ['trains', 'rumors'] });
  return { key: newKey(), text: null, earlier: [], draft, play: undefined };
}

const shelf = () => ({ positions: listPositions(), atRisk: hasUnstored() });

export const useSandbox = create<Sandbox>(() => ({
  ...firstOpening(remembered()),
  ...shelf(),
  notice: null,
  edition: 0,
}));
remember(useSandbox.getState().key);

function show(position: Opened, notice: Notice | null) {
  remember(position.key);
  useSandbox.setState(({ edition }) => ({ ...position, ...shelf(), notice, edition: edition + 1 }));
}

export const dismiss = () => useSandbox.setState({ notice: null });

export function refuse(title: string, problem: string) {
  useSandbox.setState({ notice: { refused: true, title, lines: [problem] } });
}

/** Catches up with storage. False if another tab has changed or deleted the open position. */
export function follow(): boolean {
  const { key, text, draft } = useSandbox.getState();
  if (textAt(key) === text) {
    useSandbox.setState(shelf());
    return true;
  }
  const next = firstOpening(key);
  const deleted = { refused: false, title: `${draft.title} was deleted in another tab`, lines: [] };
  show(next, next.key === key ? null : deleted);
  return false;
}

addEventListener('storage', follow);
// A page that the browser had frozen has heard nothing meanwhile.
addEventListener('pageshow', follow);
addEventListener('beforeunload', (event) => hasUnstored() && askBeforeLeaving(event));

/** Stores a change to the open position, unless it was made to an older one than is stored. */
function store(kept: Kept, more: Partial<Sandbox> = {}): boolean {
  const { key, text: seen } = useSandbox.getState();
  if (textAt(key) !== seen) {
    follow();
    refuse('Another tab got there first', 'This is the sandbox as it is now. Make your change again.');
    return false;
  }
  const text = writeKept(kept);
  putText(key, text);
  useSandbox.setState({ draft: kept.draft, play: kept.play, text, ...shelf(), ...more });
  return true;
}

/** A step that Undo takes back. The moves played led on from the position as it was, so they go. */
function replace(next: Draft, losses: string[]): boolean {
  const { draft, play, earlier, edition } = useSandbox.getState();
  const lines = play?.moves ? [...losses, 'The moves played from here are cleared.'] : losses;
  return store(
    { draft: next },
    {
      earlier: [...earlier.slice(1 - MOST_UNDOS), { draft, play }],
      notice:
        lines.length > 0 ? { refused: false, title: 'Changed', lines: [...lines, 'Undo takes this back.'] } : null,
      edition: edition + 1,
    },
  );
}

/** The engine quotes ids, which suits a file. At the board, things go by their names. */
const inNames = (problem: string, { position }: Draft) =>
  problem.replace(/"([^"]+)"/g, (_, id: string) => {
    const entry = entryOf('unit', position.units?.[id]?.is ?? id) ?? ENTRIES.find((other) => other.id === id);
    return entry?.title ?? placeName(id);
  });

/** Makes a change and says what it took away, unless it leads to an impossible position: then it says why. */
export function edit(change: (draft: Draft) => void): boolean {
  const before = useSandbox.getState().draft;
  const draft = structuredClone(before);
  change(draft);
  if (isSame(draft, before)) return true;
  const parsed = readScenario({ format: 1, ...draft });
  const [known, flaws] = [flawsOf(before), flawsOf(draft)];
  const newFlaw = flaws.length > known.length && flaws.find((flaw) => !known.includes(flaw));
  const problem = 'problem' in parsed ? inNames(parsed.problem, draft) : newFlaw;
  if (!problem) return replace(draft, lossesBetween(before, draft));
  const spoilt = spoiltGoals(before, draft);
  if (spoilt)
    offerToDrop(spoilt.titles, () =>
      edit((now) => {
        change(now);
        now.mission = spoilt.rest;
      }),
    );
  else refuse('That cannot be', problem);
  return false;
}

function offerToDrop(titles: string[], take: () => void) {
  const goals = titles.length > 1 ? 'goals' : 'goal';
  const lines = [
    `That would spoil the ${goals} ${list(titles.map((title) => `“${title}”`))}.`,
    `Change the ${goals} under Night first.`,
  ];
  const wayOut = { label: `Do it, and drop the ${goals}`, take };
  useSandbox.setState({ notice: { refused: true, title: 'Nothing has changed', lines, wayOut } });
}

export const editPosition = (change: (position: Draft['position']) => void) => edit(({ position }) => change(position));

export function undoEdit() {
  const { earlier, draft } = useSandbox.getState();
  const last = earlier.at(-1);
  // A title or a briefing changes nothing on the table, so it is no step to undo.
  if (last)
    store(
      produce(last, (earlier) => {
        earlier.draft.title = draft.title;
        if (earlier.draft.night && draft.night) earlier.draft.night = draft.night;
      }),
      { earlier: earlier.slice(0, -1), notice: null },
    );
}

export function setWords(which: 'briefing' | 'won' | 'lost', words: string) {
  const { draft, play } = useSandbox.getState();
  if (draft.night) store({ draft: { ...draft, night: { ...draft.night, [which]: words } }, play });
}

export const keepPlay = (play: Play | undefined) =>
  store({ draft: useSandbox.getState().draft, play }, { notice: null });

export const clearPlay = () => replace(useSandbox.getState().draft, []);

/** Adds a position to the list and opens it. */
export function add(reading: Reading, name: string) {
  if ('problem' in reading) return refuse(`${name} was not opened`, reading.problem);
  const draft = { ...reading.draft, title: freeTitle(reading.draft.title) };
  const [key, text] = [newKey(), writeKept({ draft })];
  putText(key, text);
  const notice = { refused: false, title: `${name} is open, as a new position`, lines: reading.notes };
  show({ key, text, earlier: [], draft, play: undefined }, notice);
}

export function openPosition(key: string) {
  const position = opened(key);
  if (position) return show(position, null);
  follow();
  refuse('That position was not opened', 'Another tab has deleted it.');
}

/** Changes the title of a position as it is stored now, and nothing else. */
export function renamePosition(key: string, title: string) {
  follow();
  const now = useSandbox.getState();
  const kept = key === now.key ? now : opened(key);
  if (!kept) return;
  const renamed = { draft: { ...kept.draft, title }, play: kept.play };
  if (kept === now) return void store(renamed);
  putText(key, writeKept(renamed));
  useSandbox.setState(shelf());
}

/** Deletes a position, unless it has changed since the players were asked. */
export function deletePosition({ key, text }: Shelved) {
  if ((textAt(key) ?? text) !== text) {
    follow();
    return refuse('Nothing was deleted', 'Another tab has just changed that position.');
  }
  putText(key, null);
  if (key === useSandbox.getState().key) show(firstOpening(null), null);
  else useSandbox.setState(shelf());
}
