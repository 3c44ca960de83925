import { type Piece, total } from '../../../engine/app';
import type { Fight } from '../../../store/recap';

/** One unit of a fight, as the events shown so far have left it. */
export interface Combatant {
  piece: Piece;
  struck?: boolean;
  fate?: 'fallen' | 'driven' | undefined;
}

export function combatantsOf({ pieces, sequel = [] }: Fight, ids: (string | null)[]): Combatant[] {
  return pieces
    .filter(({ id }) => ids.includes(id))
    .map((before) => {
      const last = (type: string) =>
        sequel.findLast(({ event }) => event.type === type && event.units.includes(before.id));
      const piece = last('hits')?.view.pieces.find(({ id }) => id === before.id) ?? before;
      if (last('killed')) return { piece: { ...piece, hits: total(piece.hitsPerSide) }, fate: 'fallen' };
      return { piece, struck: piece !== before, fate: last('move') && 'driven' };
    });
}

function foesWord(foes: Combatant[]): string | false {
  const fallen = foes.filter(({ fate }) => fate === 'fallen');
  const driven = foes.some(({ fate }) => fate === 'driven');
  // A Spreader may yet slip away.
  const word = fallen.some(({ piece }) => piece.role === 'spreader') ? 'Down' : 'Destroyed';
  if (fallen.length === 0) return driven && 'Driven back';
  if (fallen.length === foes.length) return word;
  return `${fallen.length > 1 ? 'Some' : 'One'} ${word.toLowerCase()}${driven ? ', the rest driven back' : ''}`;
}

/** What has become of each side, once anything has. */
export function lastWords(foes: Combatant[], fighter?: Combatant): { foes: string | false; ours: string | false } {
  const word = fighter?.fate === 'driven' ? 'driven back' : fighter?.piece.role === 'looters' ? 'destroyed' : 'down';
  return { foes: foesWord(foes), ours: !!fighter?.fate && `${fighter.piece.shortName} ${word}` };
}
