import type { Level, Place, PlacedUnit, Position, UnitId } from '../../engine';
import { type Draft, TRAINS } from './draft';

// Each edit changes a copy in place. Whether the result is possible is for the engine to say.

/** Kinds with several counters in the box. Any other is moved, if it is already somewhere. */
const SEVERAL = ['zed', 'civilians', 'refugees', 'villagers', 'red-diamond-security'];

export function idForNew({ units = {} }: Position, is: string): UnitId {
  if (!SEVERAL.includes(is)) return Object.keys(units).find((id) => units[id]?.is === is) ?? is;
  let number = 1;
  while (`${is}-${number}` in units) number++;
  return `${is}-${number}`;
}

export function addUnit(position: Position, id: UnitId, unit: PlacedUnit) {
  if (position.units?.[id]) moveUnit(position, id, unit.at);
  else position.units = { ...position.units, [id]: unit };
}

export function changeUnit({ units }: Position, id: UnitId, change: Partial<PlacedUnit>) {
  Object.assign(units?.[id] ?? {}, change);
}

function letOff({ units = {} }: Position, train: UnitId) {
  for (const unit of Object.values(units)) if (unit.aboard === train) delete unit.aboard;
}

/** What held only where the unit was does not come along. */
export function moveUnit(position: Position, id: UnitId, at: Place) {
  if (position.units?.[id]?.at === at) return;
  letOff(position, id);
  changeUnit(position, id, { at, aboard: undefined, coma: undefined, defiant: undefined });
}

export function removeUnit(position: Position, id: UnitId) {
  letOff(position, id);
  delete position.units?.[id];
  for (const rumor of rumorsAt(position, `held:${id}`)) putRumor(position, rumor, null);
}

export const rumorsAt = ({ rumors = {} }: Position, where: string) =>
  Object.keys(rumors).filter((id) => rumors[id] === where);

/** Null puts it back among the unseen rest of the stack. */
export function putRumor(position: Position, rumor: string, where: string | null) {
  position.rumorStack = position.rumorStack?.filter((id) => id !== rumor);
  if (where) position.rumors = { ...position.rumors, [rumor]: where };
  else delete position.rumors?.[rumor];
}

/** Takes a Story card out of whichever pile lists it, before it goes to another. */
export function liftStory(position: Position, card: string) {
  position.stories = position.stories?.filter((other) => other !== card);
  position.storyDiscard = position.storyDiscard?.filter((other) => other !== card);
  position.hand = position.hand?.filter((other) => other !== card);
}

export function setModule({ setup, position }: Draft, module: string, on: boolean) {
  setup.modules = on ? [...setup.modules, module] : setup.modules.filter((other) => other !== module);
  if (module === 'rumors') {
    delete position.rumors;
    delete position.rumorStack;
    return;
  }
  for (const train of TRAINS) {
    if (on) addUnit(position, train, { at: 'center' });
    else removeUnit(position, idForNew(position, train));
  }
}

export function setLevel({ setup, position }: Draft, level: Level) {
  // The length and the starting Heroes belong to the old level, and a position has no use for them.
  Object.assign(setup, { level, length: undefined, heroes: undefined });
  if (level < 3) delete position.research;
}
