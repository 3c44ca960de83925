import type { ComponentProps, ReactNode } from 'react';
import { count, entryOf, type Piece, type Place, placeName } from '../../../engine/app';
import { useGame } from '../../../store/game';
import { clearOrders, toggleTray, useOrders } from '../../../store/orders';
import { Icon } from '../../kit/art/Icon';
import { CloseButton } from '../../kit/controls/Dialog';
import { capital } from '../../kit/controls/words';
import { PieceFace } from '../../kit/pieces/PieceFace';
import { Explain } from '../terms/Explain';

function conditionOf(piece: Piece): string {
  if (piece.side) return `${piece.side === 'departure' ? 'Out' : 'In'} (${capital(piece.side)})`;
  const state = piece.coma
    ? 'in a coma'
    : piece.defiant
      ? 'Defiant'
      : piece.move > 0 && !piece.mount && `moves ${piece.move}`;
  const granted = piece.granted > 0 && `${count(piece.granted, 'own Action')}`;
  return [entryOf('unit', piece.is)?.label, state, ...piece.status, granted].filter(Boolean).join(' · ');
}

function PieceBadge({ piece, brief }: { piece: Piece; brief?: boolean }) {
  return (
    <div className={`badge${brief ? ' brief' : ''}${piece.side ? ' of-train' : ''}`}>
      <PieceFace piece={piece} size={48} />
      <div>
        <h2 className={/\d/.test(piece.name) ? 'big-label has-number' : 'big-label'}>{piece.name}</h2>
        <p>{conditionOf(piece)}</p>
      </div>
      {piece.side && <Explain topic="trains" />}
    </div>
  );
}

/** One row for a piece's orders and for their confirmation, so that its badge is not drawn anew between them. */
export function OrderRow({ piece, brief, children }: { piece?: Piece; brief?: boolean; children: ReactNode }) {
  return (
    <div className="dock-row">
      {piece && <PieceBadge piece={piece} brief={brief} />}
      {children}
    </div>
  );
}

export function Tool({
  icon,
  label,
  note,
  className = '',
  ...rest
}: { icon: string; label: string; note?: ReactNode } & ComponentProps<'button'>) {
  return (
    <button type="button" className={`button tool ${className}`} {...rest}>
      <Icon name={icon} size={26} /> {label} {note && <small>{note}</small>}
    </button>
  );
}

interface ChipProps extends ComponentProps<'button'> {
  piece?: Piece;
  label: string;
  note?: ReactNode;
  /** Further lines under the note. */
  more?: ReactNode;
}

/** A place as a chip's note, where an article would only take room. */
export const placeNote = (place: Place) => placeName(place).replace(/^the /, '');

/** One entry of a list: a piece or a picture, its name and a note. */
export function Chip({ piece, label, note, more, className = '', children, ...rest }: ChipProps) {
  return (
    <button type="button" className={`button chip ${className}`} {...rest}>
      {piece && <PieceFace piece={piece} size={38} trailing />}
      {children}
      <span>
        {label} {note && <small>{note}</small>} {more}
      </span>
    </button>
  );
}

/** A button that opens a list above the dock. */
export function TrayTool({
  id,
  icon,
  label,
  children,
}: {
  id: string;
  icon: string;
  label: string;
  children: ReactNode;
}) {
  const open = useOrders((orders) => orders.tray === id);
  return (
    <>
      <Tool icon={icon} label={label} aria-expanded={open} data-tray={id} onClick={() => toggleTray(id)} />
      {open && (
        <fieldset className="tray" aria-label={label}>
          {children}
        </fieldset>
      )}
    </>
  );
}

/** What is in the hand hides an open question, so the way back to it is spelled out. */
export function PutDown() {
  const isAsked = useGame(({ view }) => !!view?.decision);
  if (!isAsked) return <CloseButton label="Put down" onClick={clearOrders} />;
  return (
    <button type="button" className="button primary" onClick={clearOrders}>
      Back to the question
    </button>
  );
}
