import type { Action, ActionType } from '../../engine/app';
import { type DirectPath, isFighter, isFoe, PACKS, prowessOf } from '../../engine/app';
import { canPay, Draft, type Offer, sure } from './draft';
import { fighterSteps, patientSteps } from './fighter-steps';
import { Lane } from './lane';
import { BED, beside, inwardOf, type Site, TOWN } from './map';
import { ABOARD, MOVED, type Piece } from './piece';
import type { Scene } from './scene';
import type { Sketch } from './sketch';
import { trainSteps } from './train-steps';

export const SKETCHED: readonly ActionType[] = [
  'move',
  'shoot',
  'forage',
  'heal',
  'discharge',
  'barricade',
  'reveal-rumor',
  'move-train',
  'turn-train',
  'board-train',
  'end-phase',
];

const LEADING = new Set(
  PACKS.flatMap(({ units = [] }) => units.flatMap(({ abilities }) => abilities))
    .filter(({ knack }) => knack?.grants === 'civilians')
    .map(({ id }) => id),
);

/** Whether a sketch can follow the action. The engine plays all others, such as a fight with Looters. */
export function isSketched({ game }: DirectPath, action: Action): boolean {
  if (action.type === 'shoot') return !action.combine && game.byId.get(action.target)?.role !== 'spreader';
  if (action.type === 'move' || action.type === 'move-train') {
    const mover = action.type === 'move' && action.to === 'center' && game.byId.get(action.unit);
    if (mover && isFighter(mover) && prowessOf(game, mover).delivers) return false;
    const foes = (game.byPlace.get(action.to) ?? []).filter(isFoe);
    return foes.length === 0 || foes.some(({ role }) => role !== 'looters' && role !== 'spreader');
  }
  if (action.type === 'use-ability') return LEADING.has(action.ability);
  return SKETCHED.includes(action.type);
}

function canWalk(sketch: Sketch, refugees: Piece, to: Site): boolean {
  const { id, site, flags } = refugees;
  const { known, lore } = sketch.outlook;
  if (!canPay(sketch, refugees) || (known && flags & MOVED) || lore.isGrounded(id)) return false;
  if (to.start || lore.isBarred(id, site.place, to.place)) return false;
  return !sketch.pieces.some((piece) => piece.site === to && piece.sort === 'zed');
}

const isOnFoot = ({ sort, site, flags }: Piece) => sort === 'refugees' && site.lane !== TOWN && !(flags & ABOARD);

function refugeeSteps({ sketch, offer, all }: Scene, refugees: Piece): void {
  const ways = all && !sketch.outlook.known ? beside(refugees.site) : [inwardOf(refugees.site)];
  for (const to of ways.filter((way) => canWalk(sketch, refugees, way))) {
    const draft = new Draft(sketch);
    draft.moveRefugees(draft.pay(refugees), to);
    offer(sure(draft, { type: 'move', unit: refugees.id, to: to.place }));
  }
}

/** Refugee Movements must be used while any Refugees can move. */
export const mayEnd = (sketch: Sketch): boolean =>
  !sketch.outlook.known ||
  !sketch.pieces.some((piece) => isOnFoot(piece) && canWalk(sketch, piece, inwardOf(piece.site)));

/** Offers every step that is worth a look, or only those of some pieces. With `all`, it leaves out no move or run. */
export function offerSteps(sketch: Sketch, offer: Offer, pieces = sketch.pieces, all = false): void {
  const scene: Scene = { sketch, offer, all, lanes: [0, 1, 2, 3, 4, TOWN].map((index) => new Lane(sketch, index)) };
  for (const piece of pieces) {
    const { sort, site } = piece;
    if (site.lane === TOWN && site.spot === BED) {
      if (!sketch.outlook.known) patientSteps(scene, piece);
      if (all && sort === 'fighter') fighterSteps(scene, piece);
    } else if (sort === 'fighter') fighterSteps(scene, piece);
    else if (sort === 'train') trainSteps(scene, piece);
    else if (isOnFoot(piece) || (all && piece.flags & ABOARD)) refugeeSteps(scene, piece);
  }
}
