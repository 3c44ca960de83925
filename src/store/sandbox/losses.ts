import { type EntryKind, entryOf, isSame, MARKER_NAMES, type Position, placeName } from '../../engine/app';
import type { Draft } from './draft';

/** One thing that a draft holds: what tells it from any other, and what to say once it has gone. */
type Holding = [id: string, gone: string];

const titleOf = (kind: EntryKind, id: string) => entryOf(kind, id)?.title ?? id;

const unitsOf = ({ position, aside }: Draft) => ({ ...aside?.trains, ...position.units });
const nameOf = (draft: Draft, id: string) => titleOf('unit', unitsOf(draft)[id]?.is ?? id);

function* unitHoldings(draft: Draft): Generator<Holding> {
  for (const [id, { aboard = draft.aside?.riders?.[id], mount, coma, defiant }] of Object.entries(unitsOf(draft))) {
    const name = nameOf(draft, id);
    yield [`unit ${id}`, `${name}: off the board.`];
    if (aboard) yield [`aboard ${id}`, `${name}: no longer aboard ${nameOf(draft, aboard)}.`];
    if (mount) yield [`mount ${id}`, `${name}: no longer riding ${nameOf(draft, mount)}.`];
    if (coma) yield [`coma ${id}`, `${name}: no longer in a coma.`];
    if (defiant) yield [`defiant ${id}`, `${name}: no longer Defiant.`];
  }
}

function sayWhere(draft: Draft, where: string): string {
  const [is, on] = where.split(':');
  if (!on) return { hand: 'in the hand', box: 'used up' }[where] ?? 'in the stack';
  return is === 'held' ? `held by ${nameOf(draft, on)}` : `at ${placeName(on)}`;
}

function* rumorHoldings(draft: Draft): Generator<Holding> {
  const {
    rumors = {},
    rumorStack = [],
    faceDown = [],
  }: Position = draft.setup.modules.includes('rumors') ? draft.position : (draft.aside ?? {});
  for (const [id, where] of Object.entries(rumors))
    yield [`rumor ${id} ${where}`, `${titleOf('rumor', id)}: no longer ${sayWhere(draft, where)}.`];
  for (const space of faceDown) yield [`face down ${space}`, `No unknown rumor lies at ${placeName(space)} any more.`];
  for (const id of rumorStack) yield [`rumor ${id}`, `${titleOf('rumor', id)}: no longer among the next rumors.`];
}

function* cardHoldings({ position, aside }: Draft): Generator<Holding> {
  const { event, stories, hand, storyDiscard, research = aside?.research } = position;
  const piles: [EntryKind, string, unknown[] | undefined][] = [
    ['event', 'this round’s Event card', [event]],
    ['story', 'among the next Story cards', stories],
    ['story', 'in the hand', hand],
    ['story', 'used up', storyDiscard],
    ['research', 'the current Research', [research?.current]],
    ['research', 'in the Research deck', research?.deck],
  ];
  for (const [kind, where, cards = []] of piles) {
    for (const card of cards.filter(Boolean)) {
      const name = typeof card === 'string' ? titleOf(kind, card) : 'A card of your own';
      yield [`${where} ${JSON.stringify(card)}`, `${name}: no longer ${where}.`];
    }
  }
}

/** What the players also take away by hand, one tap at a time, and need not be told of then. */
function* smallHoldings({ position }: Draft): Generator<Holding> {
  const { supplies, infection, refugeeMoves, phase, markers = {}, events = [], deck = [] } = position;
  const stores = { Supplies: supplies, Infection: infection, 'Refugee Movements': refugeeMoves };
  for (const [name, amount] of Object.entries(stores)) if (amount) yield [name, `${name}: none at this level.`];
  if (phase === 'prfn') yield [phase, 'Play begins in the Action Phase: this level has no PRFN phase.'];
  for (const [space, here] of Object.entries(markers))
    for (const marker of new Set(here))
      yield [`${marker} ${space}`, `${MARKER_NAMES[marker]}: no longer at ${placeName(space)}.`];
  for (const card of [...events, ...deck])
    if (typeof card === 'string') yield [`next ${card}`, `${titleOf('event', card)}: no longer among the next Events.`];
}

function* holdings(draft: Draft, small: boolean): Generator<Holding> {
  if (small) yield* smallHoldings(draft);
  yield* unitHoldings(draft);
  yield* rumorHoldings(draft);
  yield* cardHoldings(draft);
  if (draft.night) yield ['night', 'It is no longer a Night: its goals, its briefing and its Event deck are gone.'];
  const { length = 'standard', heroes = [] } = draft.setup;
  if (length !== 'standard') yield [length, `The game is no longer ${length}: this level has no such length.`];
  if (heroes.length > 0) yield ['heroes', 'The setup no longer names its starting Heroes. The board is as it was.'];
}

function* setAside({
  aside: { rumors, rumorStack = [], faceDown = [], trains, research } = {},
}: Draft): Generator<string> {
  if (Object.keys(rumors ?? {}).length + rumorStack.length + faceDown.length > 0)
    yield 'The rumors are set aside until Rumor Mill is on again.';
  if (trains) yield 'The trains are set aside until Freight Trains is on again.';
  if (research) yield 'The Research is set aside until the level is III or higher again.';
}

/** In sentences, what an edit has taken away. Worked out from the two drafts, so that no edit can forget to say. */
export function lossesBetween(before: Draft, after: Draft): string[] {
  const isDealt = after.position.deck && before.position.events?.length;
  const isOtherGame = !isSame(before.setup, after.setup);
  const kept = new Map(holdings(after, isOtherGame));
  const asideBefore = [...setAside(before)];
  return [
    ...(isDealt ? ['A dealt deck takes the place of the next Events.'] : []),
    ...[...setAside(after)].filter((line) => !asideBefore.includes(line)),
    ...[...holdings(before, isOtherGame)].filter(([id]) => !kept.has(id)).map(([, gone]) => gone),
  ];
}
