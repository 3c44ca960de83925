import type { Frame, GameEvent, Mission, View } from '../../engine/app';
import { actionKey, type Combat, type Place, ridersOf, type UnitId } from '../../engine/app';
import { answerOf } from '../../store/orders';
import type { BoardProps, Mark } from './board/Board';
import type { Situation } from './situation';

type Cues = Pick<BoardProps, 'selected' | 'targets' | 'marks' | 'path' | 'ghost'>;

/** Events with no motion of their own, whose spaces are lit instead. */
const TOLD_ONLY = ['effect', 'marker', 'roll', 'enter'];
const litUp = (places: Place[]): Record<Place, Mark> =>
  Object.fromEntries(places.map((place) => [place, { state: 'lit' }]));

/** What the board lights up for the order being given. */
export function boardCues({
  state,
  view,
  frame,
  orders,
  piece,
  offers,
  destinations,
  preview,
  movers,
}: Situation): Cues {
  if (frame)
    return { marks: litUp([...orders.lit, ...(TOLD_ONLY.includes(frame.event.type) ? frame.event.spaces : [])]) };
  const pending = orders.pending && actionKey(orders.pending);
  const marks = litUp([...orders.lit, orders.place, view.decision?.space].flatMap((place) => place ?? []));
  const targets: UnitId[] = piece || pending ? [...orders.passengers] : [...movers];
  let selected = piece?.id;
  let ghost: Cues['ghost'];

  for (const option of view.decision?.options ?? []) {
    const chosen = actionKey(answerOf(option)) === pending;
    if (option.unit && chosen) selected = option.unit;
    if (option.unit) targets.push(option.unit);
    else if (option.space) marks[option.space] = { state: chosen ? 'chosen' : 'legal' };
  }
  const moving = !pending || destinations.some(({ action }) => actionKey(action) === pending);
  for (const { place, action, refusal, mustStop } of moving ? destinations : []) {
    const isStation = view.spaces.some(({ id, station }) => id === place && station);
    // A Station is what a train is for, so one that Zeds cut off says so unasked.
    if (isStation && refusal?.rule === 'train.zeds-stop') marks[place] = { state: 'refused', reason: refusal.message };
    if (refusal) continue;
    marks[place] = { state: mustStop ? 'must-stop' : 'legal' };
    if (piece && actionKey(action) === pending) {
      marks[place] = { state: 'chosen' };
      ghost = { piece, at: place };
    }
  }
  if (piece && !pending && destinations.some(({ refusal }) => !refusal)) {
    targets.push(...ridersOf(state, piece.id, orders.passengers).flatMap(({ unit, refusal }) => (refusal ? [] : unit)));
  }
  for (const { unit, target, group, action, refusal } of offers) {
    const aiming = pending ? actionKey(action) === pending : unit === piece?.id && group === orders.tray;
    if (target && aiming && !refusal) targets.push(target);
  }
  if (orders.objection?.place) marks[orders.objection.place] = { state: 'refused' };
  return { selected, targets, marks, path: preview?.path, ghost };
}

/** Who is on each train: Refugees who have boarded, the units picked for its next run, and those of the run being shown. */
export function aboardOf({ pieces }: View, held: UnitId | null, picked: UnitId[], event?: GameEvent) {
  const riding = event?.type === 'move' && event.how === 'ride' ? event.units : [];
  const ridersOn = (train: UnitId) => (riding.includes(train) ? riding : train === held ? picked : []);
  const trains = pieces.filter(({ side }) => side);
  return Object.fromEntries(
    trains.map((train) => [
      train.is,
      pieces.filter(({ id, aboard }) => aboard === train.id || (id !== train.id && ridersOn(train.id).includes(id))),
    ]),
  );
}

export function withMarks(cues: Cues, under: Cues['marks'] = {}): Cues {
  const merged = Object.entries(under).map(([place, mark]) => [place, { ...mark, ...cues.marks?.[place] }]);
  return { ...cues, marks: { ...cues.marks, ...Object.fromEntries(merged) } };
}

/** What stays bright while the rest of the board is dimmed: a fight, or the answers to a question. */
export function focusOf({ view: { decision }, frame }: Situation, fought?: Combat): BoardProps['spotlight'] {
  const options = frame ? [] : (decision?.options ?? []);
  const combat = frame ? fought : (decision?.combat ?? options[0]?.combat);
  const places = [...(combat ? [combat.space] : []), ...options.flatMap(({ space }) => space ?? [])];
  const units = [...(combat?.fighter ? [combat.fighter] : []), ...options.flatMap(({ unit }) => unit ?? [])];
  // Where to go or which track to pick depends on the whole board.
  return units.length > 0 || combat ? { places, units } : undefined;
}

const CHANGES = ['move', 'enter', 'marker', 'hits', 'killed'];

/** The spaces where the Zeds' turn has brought, hurt or taken something. */
export const changeMarks = (turn: Frame[]) =>
  litUp(turn.flatMap(({ event }) => (CHANGES.includes(event.type) ? event.spaces.slice(-1) : [])));

/** Points out the Zeds that a goal wants destroyed, which look like any others. */
export function quarryMarks({ pieces }: View, mission?: Mission): Cues['marks'] {
  const aims = [...(mission?.goals ?? []), ...(mission?.sideGoals ?? [])];
  const wanted = aims.flatMap((aim) => (aim.is === 'destroy' ? aim.units : []));
  const found = pieces.filter(({ id, at }) => wanted.includes(id) && at !== 'cemetery');
  return Object.fromEntries(found.map(({ at }) => [at, { state: 'lit', reason: 'Target' }]));
}
