import { createStore, del, get, set } from 'idb-keyval';
import { viewOf } from '../../engine/app';
import type { Save } from './write';

/** Raise it with any change to `summaryOf`. Each stored summary is then made anew from its game. */
const VERSION = 2;

/** All that a list knows of a game. */
export function summaryOf({ name, named, played, session }: Save) {
  const { began, names, setup, origin, rewound, actions, state } = session;
  const { level, round, eventsLeft, houseRules, ending } = viewOf(state);
  return {
    name,
    named,
    began,
    played,
    names,
    setup,
    origin,
    rewound,
    level,
    round,
    eventsLeft,
    actions: actions.length,
    houseRules: houseRules.length > 0,
    ending: ending && { outcome: ending.outcome, score: ending.score },
    hasGoals: !!state.world.mission,
  };
}

export type Summary = ReturnType<typeof summaryOf>;

export type Summarized = { ok: true; summary: Summary } | { ok: false; problem: string };

/** Tells one text from another (FNV-1a), so that no writer, not even an older release, must see to the summary. */
export function markOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}:${hash}`;
}

/** Nothing here is lost if storage refuses it. */
const summaries = createStore('rumors-and-rails-summaries', 'summaries');

/** The summary of a stored game, which is opened only if it has changed since its last. */
export async function summaryAt(key: string, text: string, mark: string): Promise<Summarized> {
  const kept = await get<{ version: number; mark: string; summary: Summary }>(key, summaries).catch(() => undefined);
  if (kept?.version === VERSION && kept.mark === mark) return { ok: true, summary: kept.summary };
  // Reading a game takes every pack, which a list need not fetch otherwise.
  const reading = (await import('./read')).readStored(text);
  if (!reading.ok) return reading;
  const summary = summaryOf(reading.save);
  await set(key, { version: VERSION, mark, summary }, summaries).catch(() => undefined);
  return { ok: true, summary };
}

export const forgetSummary = (key: string) => del(key, summaries).catch(() => undefined);

/** The same game has been played since, in another copy. */
export const isOlderCopy = (game: Summary, all: Summary[]) =>
  all.some(
    ({ began, setup, played, actions }) =>
      began === game.began && setup.seed === game.setup.seed && (played - game.played || actions - game.actions) > 0,
  );
