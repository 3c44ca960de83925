import { type Action, lineOf, TRACKS } from '../../engine/app';
import { canPay, Draft, sure } from './draft';
import type { Lane } from './lane';
import { inwardOf, type Site, siteOf, TOWN, TOWN_CENTER } from './map';
import { ABOARD, HOMEWARD, type Piece, RIDES_TRAINS } from './piece';
import { isOfNote, leastOdds, type Scene } from './scene';

/** Offers one journey, and gives its expected worth. `before` is what leads up to it. */
function run(scene: Scene, train: Piece, to: Site, party: readonly Piece[], before: Action[]): number {
  const draft = new Draft(scene.sketch);
  const lane = to === TOWN_CENTER ? undefined : scene.lanes[to.lane];
  const refugees = draft.pieces.find((piece) => piece.flags & ABOARD && piece.site === train.site);
  draft.change(draft.pay(train), to, lane ? train.flags : 0);
  if (to.station && !(train.flags & HOMEWARD)) draft.gain(to.station.resource, to.station.amount);
  const move: Action = { type: 'move-train', train: train.id, to: to.place };
  if (party.length > 0) move.passengers = party.map(({ id }) => id);
  // An empty train stops among the Zeds, and nobody fights.
  if (lane && lane.foes & (1 << to.spot) && (party.length > 0 || refugees || !scene.all)) {
    const outcomes = refugees ? undefined : draft.attack(lane, to, party, leastOdds(scene, to));
    return outcomes ? scene.offer({ actions: [...before, move], outcomes }) : -Infinity;
  }
  if (refugees) draft.moveRefugees(refugees, to);
  for (const passenger of party) draft.change(passenger, to);
  return scene.offer(sure(draft, ...before, move));
}

/** Tries the train empty, with each passenger, and with the best two together. */
function runs(scene: Scene, train: Piece, to: Site, aboard: readonly Piece[], before: Action[] = []): void {
  const { lore } = scene.sketch.outlook;
  if (lore.isOffLimits(train.id, to.place)) return;
  const riders = aboard.filter(({ id }) => !lore.isOffLimits(id, to.place));
  const room = to === TOWN_CENTER ? Infinity : to.limit - (scene.lanes[to.lane]?.fightersAt(to.spot) ?? 0);
  const empty = run(scene, train, to, [], before);
  if (room < 1) return;
  const singles = riders.map((rider) => ({ rider, worth: run(scene, train, to, [rider], before) }));
  if (room < 2 || singles.length < 2) return;
  if (scene.all) {
    for (const [at, first] of riders.entries())
      for (const second of riders.slice(at + 1)) run(scene, train, to, [first, second], before);
    return;
  }
  const [first, second] = singles.sort((a, b) => b.worth - a.worth);
  if (first && second && first.worth > empty) run(scene, train, to, [first.rider, second.rider], before);
}

const isBarred = ({ sketch }: Scene, train: Piece, from: Site, to: Site): boolean =>
  sketch.outlook.lore.isBarred(train.id, from.place, to.place);

/** Takes the Refugees on the train's space aboard, and offers as much of the way home as can be paid for. */
function board(scene: Scene, train: Piece, lane: Lane, before: Action[]): void {
  const here = scene.sketch.pieces.filter(({ site }) => site === train.site);
  const refugees = here.find(({ sort }) => sort === 'refugees');
  if (!refugees || here.some(({ flags }) => flags & ABOARD) || !canPay(scene.sketch, train)) return;
  const draft = new Draft(scene.sketch);
  const paid = draft.pay(train);
  draft.change(refugees, train.site, refugees.flags | ABOARD);
  const actions: Action[] = [...before, { type: 'board-train', train: train.id, unit: refugees.id }];
  scene.offer(sure(draft, ...actions));
  if (!canPay(draft, paid)) return;
  if (paid.flags & HOMEWARD) homeward({ ...scene, sketch: draft }, paid, lane, [], actions);
  else turn({ ...scene, sketch: draft }, paid, lane, [], actions);
}

/** No part of a rescue is worth anything alone, so the run out is offered with the rest. */
function fetch(scene: Scene, train: Piece, lane: Lane, to: Site): void {
  if (scene.sketch.pieces.some(({ flags, site }) => flags & ABOARD && site === train.site)) return;
  const draft = new Draft(scene.sketch);
  const there = draft.change(draft.pay(train), to);
  if (to.station) draft.gain(to.station.resource, to.station.amount);
  board({ ...scene, sketch: draft }, there, lane, [{ type: 'move-train', train: train.id, to: to.place }]);
}

function turn(scene: Scene, train: Piece, lane: Lane, riders: readonly Piece[], before: Action[] = []): void {
  if (!(train.flags & HOMEWARD) && lane.chaos & (1 << train.site.spot)) return;
  const actions: Action[] = [...before, { type: 'turn-train', train: train.id }];
  const draft = new Draft(scene.sketch);
  const turned = draft.change(draft.pay(train), train.site, train.flags ^ HOMEWARD);
  scene.offer(sure(draft, ...actions));
  // A turn is seldom worth much alone, so the way home is offered with it.
  if (turned.flags & HOMEWARD && canPay(draft, turned))
    homeward({ ...scene, sketch: draft }, turned, lane, riders, actions);
}

function outward(scene: Scene, train: Piece, lane: Lane, first: number, riders: readonly Piece[]): void {
  for (let spot = first; ; spot++) {
    const site = siteOf(lane.index, spot);
    const here = 1 << spot;
    if (site.start || lane.closed & here || isBarred(scene, train, inwardOf(site), site)) return;
    const marked = (lane.foes | lane.barricade | lane.stronghold | lane.rumors | lane.refugees) & here;
    if (marked || lane.chaos & here || isOfNote(scene, lane, site) || lane.lead - spot <= 1)
      runs(scene, train, site, riders);
    if (lane.refugees & here && !(lane.foes & here)) fetch(scene, train, lane, site);
    if (lane.foes & here) return;
  }
}

function homeward(scene: Scene, train: Piece, lane: Lane, riders: readonly Piece[], before: Action[] = []): void {
  if (isBarred(scene, train, train.site, inwardOf(train.site))) return;
  for (let spot = train.site.spot - 1; spot >= 0; spot--) {
    const site = siteOf(lane.index, spot);
    const here = 1 << spot;
    if (lane.closed & here) return;
    if (isOfNote(scene, lane, site) || (lane.foes | lane.barricade | lane.chaos | lane.rumors | lane.refugees) & here)
      runs(scene, train, site, riders, before);
    if (lane.foes & here) return;
  }
  runs(scene, train, TOWN_CENTER, riders, before);
}

export function trainSteps(scene: Scene, train: Piece): void {
  const { sketch, lanes } = scene;
  const { site } = train;
  const lane = site.lane === TOWN ? undefined : lanes[site.lane];
  if (!canPay(sketch, train) || (lane && lane.mobStrength(site.spot) > 0)) return;
  const here = sketch.pieces.filter((piece) => piece.site === site);
  const loaded = here.some(({ flags }) => flags & ABOARD);
  const riders = here.filter(({ flags }) => !loaded && flags & RIDES_TRAINS);
  if (!lane) {
    for (const line of lanes) {
      const track = TRACKS[line.index];
      if (track && lineOf({ is: train.profile.name }).includes(track)) outward(scene, train, line, 0, riders);
    }
    return;
  }
  if (train.flags & HOMEWARD) homeward(scene, train, lane, riders);
  else outward(scene, train, lane, site.spot + 1, riders);
  turn(scene, train, lane, riders);
  board(scene, train, lane, []);
}
