import { type Action, lineOf, TRACKS } from '../../engine/app';
import { canPay, Draft, sure } from './draft';
import { leastOdds, type Scene } from './fighter-steps';
import type { Lane } from './lane';
import { type Site, siteOf, TOWN, TOWN_CENTER } from './map';
import { ABOARD, DEFIANT, HOMEWARD, type Piece } from './piece';

/** Offers one journey, and gives its expected worth. `before` is what leads up to it. */
function run(scene: Scene, train: Piece, to: Site, party: readonly Piece[], before: Action[]): number {
  const draft = new Draft(scene.sketch);
  const lane = to === TOWN_CENTER ? undefined : scene.lanes[to.lane];
  const refugees = draft.pieces.find((piece) => piece.flags & ABOARD && piece.site === train.site);
  draft.change(draft.pay(train), to, lane ? train.flags : 0);
  if (to.station && !(train.flags & HOMEWARD)) draft.gain(to.station.resource, to.station.amount);
  const move: Action = { type: 'move-train', train: train.id, to: to.place };
  if (party.length > 0) move.passengers = party.map(({ id }) => id);
  if (lane && lane.foes & (1 << to.spot)) {
    const outcomes = refugees ? undefined : draft.attack(lane, to, party, leastOdds(to));
    return outcomes ? scene.offer({ actions: [...before, move], outcomes }) : -Infinity;
  }
  if (refugees) draft.moveRefugees(refugees, to);
  for (const passenger of party) draft.change(passenger, to);
  return scene.offer(sure(draft, ...before, move));
}

/** Tries the train empty, with each passenger, and with the best two together. */
function runs(scene: Scene, train: Piece, to: Site, riders: readonly Piece[], before: Action[] = []): void {
  const room = to === TOWN_CENTER ? Infinity : to.limit - (scene.lanes[to.lane]?.fightersAt(to.spot) ?? 0);
  const empty = run(scene, train, to, [], before);
  if (room < 1) return;
  const singles = riders.map((rider) => ({ rider, worth: run(scene, train, to, [rider], before) }));
  if (room < 2 || singles.length < 2) return;
  const [first, second] = singles.sort((a, b) => b.worth - a.worth);
  if (first && second && first.worth > empty) run(scene, train, to, [first.rider, second.rider], before);
}

function outward(scene: Scene, train: Piece, lane: Lane, first: number, riders: readonly Piece[]): void {
  for (let spot = first; ; spot++) {
    const site = siteOf(lane.index, spot);
    const here = 1 << spot;
    if (site.start || lane.closed & here) return;
    const marked = (lane.foes | lane.barricade | lane.stronghold | lane.rumors | lane.refugees) & here;
    if (marked || site.named || lane.lead - spot <= 1) runs(scene, train, site, riders);
    if (lane.foes & here) return;
  }
}

function homeward(scene: Scene, train: Piece, lane: Lane, riders: readonly Piece[], before: Action[] = []): void {
  for (let spot = train.site.spot - 1; spot >= 0; spot--) {
    const site = siteOf(lane.index, spot);
    const here = 1 << spot;
    if (lane.closed & here) return;
    if (site.named || (lane.foes | lane.barricade) & here) runs(scene, train, site, riders, before);
    if (lane.foes & here) return;
  }
  runs(scene, train, TOWN_CENTER, riders, before);
}

export function trainSteps(scene: Scene, train: Piece): void {
  const { sketch, lanes, offer } = scene;
  const { site } = train;
  const lane = site.lane === TOWN ? undefined : lanes[site.lane];
  if (!canPay(sketch, train) || (lane && lane.mobStrength(site.spot) > 0)) return;
  const here = sketch.pieces.filter((piece) => piece.site === site);
  const loaded = here.some(({ flags }) => flags & ABOARD);
  const riders = here.filter(
    ({ sort, profile, flags }) => !loaded && sort === 'fighter' && profile.rides && !(flags & DEFIANT),
  );
  if (!lane) {
    for (const line of lanes) {
      const track = TRACKS[line.index];
      if (track && lineOf({ is: train.profile.name }).includes(track)) outward(scene, train, line, 0, riders);
    }
    return;
  }
  if (train.flags & HOMEWARD) homeward(scene, train, lane, riders);
  else outward(scene, train, lane, site.spot + 1, riders);

  if (train.flags & HOMEWARD || !(lane.chaos & (1 << site.spot))) {
    const turn: Action = { type: 'turn-train', train: train.id };
    const draft = new Draft(sketch);
    const turned = draft.change(draft.pay(train), site, train.flags ^ HOMEWARD);
    offer(sure(draft, turn));
    // A turn is seldom worth much alone, so the way home is offered with it.
    if (turned.flags & HOMEWARD && canPay(draft, turned))
      homeward({ ...scene, sketch: draft }, turned, lane, riders, [turn]);
  }
  const refugees = !loaded && here.find(({ sort }) => sort === 'refugees');
  if (refugees) {
    const draft = new Draft(sketch);
    draft.pay(train);
    draft.change(refugees, site, refugees.flags | ABOARD);
    offer(sure(draft, { type: 'board-train', train: train.id, unit: refugees.id }));
  }
}
