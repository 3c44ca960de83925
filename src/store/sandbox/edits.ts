import {
  type Level,
  type Place,
  type PlacedUnit,
  type Position,
  type Setup,
  setupRefusal,
  tooEarly,
  type UnitId,
} from '../../engine/app';
import { type Aside, type Draft, gameOf, TRAINS, trainsInTown } from './draft';
import { fitPosition } from './fit';

// Each edit changes a copy in place. Whether the result is possible is for the engine to say.

/** Kinds with several counters in the box. Any other is moved, if it is already somewhere. */
const SEVERAL = ['zed', 'civilians', 'refugees', 'villagers', 'red-diamond-security'];

export function idForNew({ units = {} }: Position, is: string): UnitId {
  if (!SEVERAL.includes(is)) return Object.keys(units).find((id) => units[id]?.is === is) ?? is;
  let number = 1;
  while (`${is}-${number}` in units) number++;
  return `${is}-${number}`;
}

export function addUnit(draft: Draft, id: UnitId, unit: PlacedUnit) {
  const { position } = draft;
  if (position.units?.[id]) moveUnit(draft, id, unit.at);
  else position.units = { ...position.units, [id]: unit };
}

export function changeUnit({ units }: Position, id: UnitId, change: Partial<PlacedUnit>) {
  Object.assign(units?.[id] ?? {}, change);
}

const ridersOf = ({ units = {} }: Position, carrier: UnitId) =>
  Object.keys(units).filter((id) => (units[id]?.aboard ?? units[id]?.mount) === carrier);

function setAside(draft: Draft, things: Aside) {
  draft.aside = { ...draft.aside, ...things };
}

/** A patient in a coma has all the Hits that it can take, and wakes with those that it had before. */
export function setComa(draft: Draft, id: UnitId, on: boolean) {
  const unit = draft.position.units?.[id];
  if (!unit || on === Boolean(unit.coma)) return;
  const { [id]: before, ...others } = draft.aside?.hits ?? {};
  setAside(draft, { hits: on && unit.hits ? { ...others, [id]: unit.hits } : others });
  Object.assign(unit, { coma: on || undefined, hits: on ? undefined : (before ?? unit.hits) });
}

/** A train takes its Refugees along, and a mount its rider. What held only where the unit was does not come. */
export function moveUnit(draft: Draft, id: UnitId, at: Place) {
  const { position } = draft;
  if (position.units?.[id]?.at === at) return;
  for (const rider of ridersOf(position, id)) changeUnit(position, rider, { at });
  setComa(draft, id, false);
  changeUnit(position, id, { at, aboard: undefined, mount: undefined, defiant: undefined });
}

export function removeUnit({ position, aside = {} }: Draft, id: UnitId) {
  for (const rider of ridersOf(position, id)) changeUnit(position, rider, { aboard: undefined, mount: undefined });
  delete position.units?.[id];
  // The next counter of its kind gets its id, and must inherit nothing.
  delete aside.hits?.[id];
  delete aside.riders?.[id];
  for (const pile of [position, aside]) for (const rumor of rumorsAt(pile, `held:${id}`)) putRumor(pile, rumor, null);
}

export const rumorsAt = ({ rumors = {} }: Position, where: string) =>
  Object.keys(rumors).filter((id) => rumors[id] === where);

/** Null puts it back among the unseen rest of the stack. */
export function putRumor(position: Position, rumor: string, where: string | null) {
  position.rumorStack = position.rumorStack?.filter((id) => id !== rumor);
  if (where) position.rumors = { ...position.rumors, [rumor]: where };
  else delete position.rumors?.[rumor];
}

/** A rumor whose face the seed deals. */
export function setFaceDown(position: Position, space: Place, on: boolean) {
  const others = position.faceDown?.filter((other) => other !== space) ?? [];
  position.faceDown = on ? [...others, space] : others;
}

/** Takes a Story card out of whichever pile lists it, before it goes to another. */
export function liftStory(position: Position, card: string) {
  position.stories = position.stories?.filter((other) => other !== card);
  position.storyDiscard = position.storyDiscard?.filter((other) => other !== card);
  position.hand = position.hand?.filter((other) => other !== card);
}

/** Brings back something that was set aside, unless the position has no place for it any more. */
function restore(draft: Draft, putBack: (position: Position) => void) {
  const position = structuredClone(draft.position);
  putBack(position);
  if ('state' in gameOf({ ...draft, position })) draft.position = position;
}

function rumorsOff(draft: Draft) {
  const { rumors, rumorStack, rumorPool, faceDown, ...position } = draft.position;
  draft.position = position;
  setAside(draft, { rumors, rumorStack, rumorPool, faceDown });
}

function rumorsOn(draft: Draft) {
  const { rumors, rumorStack, rumorPool, faceDown = [], ...aside } = draft.aside ?? {};
  draft.aside = aside;
  for (const [id, where] of Object.entries(rumors ?? {})) restore(draft, (position) => putRumor(position, id, where));
  Object.assign(draft.position, { rumorStack, rumors: draft.position.rumors ?? (rumors && {}) });
  if (rumorPool) draft.position.rumorPool = rumorPool;
  for (const space of faceDown) restore(draft, (position) => setFaceDown(position, space, true));
}

function trainsOff(draft: Draft) {
  const units = Object.entries(draft.position.units ?? {});
  const trains = units.filter(([id, { is = id }]) => TRAINS.includes(is));
  const riders = units.flatMap(([id, { aboard }]) => (aboard ? [[id, aboard]] : []));
  setAside(draft, { trains: Object.fromEntries(trains), riders: Object.fromEntries(riders) });
  for (const [id] of trains) removeUnit(draft, id);
}

function trainsOn(draft: Draft) {
  const { trains = trainsInTown(), riders = {}, ...aside } = draft.aside ?? {};
  draft.aside = aside;
  for (const [id, train] of Object.entries(trains))
    restore(draft, (position) => Object.assign(position, { units: { ...position.units, [id]: train } }));
  for (const [id, aboard] of Object.entries(riders)) restore(draft, (position) => changeUnit(position, id, { aboard }));
}

/** Takes away what the setup of a moment ago had and this one has not. */
function fit(draft: Draft, before: Setup) {
  const { setup } = draft;
  // A position has no use for the starting Heroes, and not every level has every length.
  if (setupRefusal({ ...setup, length: undefined })) delete setup.heroes;
  if (setupRefusal(setup)) delete setup.length;
  for (const id of fitPosition(draft.position, before, setup)) removeUnit(draft, id);
}

export function setModule(draft: Draft, module: string, on: boolean) {
  const { setup } = draft;
  if (on === setup.modules.includes(module)) return;
  const before = { ...setup };
  setup.modules = on ? [...setup.modules, module] : setup.modules.filter((other) => other !== module);
  if (module === 'rumors') (on ? rumorsOn : rumorsOff)(draft);
  if (module === 'trains') (on ? trainsOn : trainsOff)(draft);
  if (!on) fit(draft, before);
}

const FIRST_LEVEL_OF_RESEARCH = 3;

export function setLevel(draft: Draft, level: Level) {
  for (const module of draft.setup.modules) if (tooEarly(module, level)) setModule(draft, module, false);
  const { setup, position, aside = {} } = draft;
  const before = { ...setup };
  setup.level = level;
  fit(draft, before);
  const research = position.research ?? aside.research;
  if (!research) return;
  const played = level >= FIRST_LEVEL_OF_RESEARCH;
  position.research = played ? research : undefined;
  setAside(draft, { research: played ? undefined : research });
}
