import { Icon } from '../../kit/art/Icon';
import { href } from '../../kit/navigation';
import './lists.css';

interface TileProps {
  to: string;
  number: number;
  title: string;
  note: string;
  done: boolean;
  /** The one to take next. */
  lit: boolean;
}

/** A lesson or puzzle in its list. */
export function Tile({ to, number, title, note, done, lit }: TileProps) {
  return (
    <li>
      <a className={lit ? 'button tile primary' : 'button tile'} href={href(to)} data-done={done}>
        <span className="tile-number">{done ? <Icon name="check-mark" size={16} /> : number}</span>
        <span>
          {title} {done && <span className="unseen">(done)</span>} <small>{note}</small>
        </span>
      </a>
    </li>
  );
}
