import type { Action, ActionType } from '../../engine/app';
import { canPay, Draft, type Offer, sure } from './draft';
import { fighterSteps, patientSteps, type Scene } from './fighter-steps';
import { Lane } from './lane';
import { BED, inwardOf, TOWN } from './map';
import { ABOARD, MOVED, type Piece } from './piece';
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

/** Whether a sketch can follow the action. The engine has to play out all others. */
export function isSketched(action: Action): boolean {
  if (action.type === 'use-ability') return action.ability === 'leadership';
  return SKETCHED.includes(action.type) && !(action.type === 'shoot' && action.combine);
}

function canFlee(sketch: Sketch, refugees: Piece): boolean {
  const { sort, site, flags } = refugees;
  if (sort !== 'refugees' || site.lane === TOWN || flags & ABOARD || !canPay(sketch, refugees)) return false;
  if (sketch.outlook.known && flags & MOVED) return false;
  const to = inwardOf(site);
  return !sketch.pieces.some((piece) => piece.site === to && (piece.sort === 'zed' || piece.sort === 'closed'));
}

/** Refugee Movements must be used while any Refugees can move. */
export const mayEnd = (sketch: Sketch): boolean =>
  !sketch.outlook.known || !sketch.pieces.some((piece) => canFlee(sketch, piece));

/** Offers every step that is worth a look, or only those of some pieces. */
export function offerSteps(sketch: Sketch, offer: Offer, pieces = sketch.pieces): void {
  const scene: Scene = { sketch, offer, lanes: [0, 1, 2, 3, 4, TOWN].map((index) => new Lane(sketch, index)) };
  for (const piece of pieces) {
    const { sort, site } = piece;
    if (site.lane === TOWN && site.spot === BED) {
      if (!sketch.outlook.known) patientSteps(scene, piece);
    } else if (sort === 'fighter') fighterSteps(scene, piece);
    else if (sort === 'train') trainSteps(scene, piece);
    else if (canFlee(sketch, piece)) {
      const draft = new Draft(sketch);
      draft.moveRefugees(draft.pay(piece), inwardOf(site));
      offer(sure(draft, { type: 'move', unit: piece.id, to: inwardOf(site).place }));
    }
  }
}
