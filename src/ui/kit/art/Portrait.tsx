import type { Piece } from '../../../engine/app';
import { portraitOf } from './gallery';
import { Icon } from './Icon';
import './art.css';

/** Decorative: name it beside. A unit that nobody has drawn shows its icon. It is `--portrait` wide. */
export default function Portrait({ of: { is, role, icon } }: { of: Pick<Piece, 'is' | 'icon'> & Partial<Piece> }) {
  const picture = portraitOf(is) ?? (role && portraitOf(role));
  return <span className="portrait">{picture ? <img src={picture} alt="" /> : <Icon name={icon} size={64} />}</span>;
}
