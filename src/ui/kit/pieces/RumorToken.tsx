import { entryOf } from '../../../engine/app';
import { Icon } from '../art/Icon';
import './pieces.css';

export const rumorIcon = (rumor: string) => entryOf('rumor', rumor)?.icon ?? 'magnifying-glass';

/** Centred on 0,0 and 22 wide. Face down without `rumor`. */
export function RumorDisc({ rumor }: { rumor?: string }) {
  const icon = rumor && rumorIcon(rumor);
  return (
    <g className={icon ? 'rumor-disc is-revealed' : 'rumor-disc'}>
      <circle className="token-shadow" cy={1.8} r={11} />
      <circle className="rumor-face" r={10.5} />
      <circle className="rumor-rim" r={8.9} />
      {icon ? <Icon name={icon} size={14} /> : <text y={5.4}>?</text>}
    </g>
  );
}

/** `rumor` is the id of a revealed rumor; without it the token lies face down. */
export function RumorToken({ rumor, size }: { rumor?: string; size: number }) {
  return (
    <svg className="piece-face" width={size} height={size} viewBox="-12 -11.5 24 24" aria-hidden="true">
      <RumorDisc rumor={rumor} />
    </svg>
  );
}
