import terrain from '../art/terrain.svg';
import type { BoardProps } from './props';

export type { BoardProps, Mark, Motion, TrackNote } from './props';

/** The map and all that stands on it. It fills its container, which must have a size of its own. */
export function Board({ view }: BoardProps) {
  return (
    <svg
      width="100%"
      height="100%"
      viewBox={`0 0 930 ${view.tracks.includes('tunnel') ? 786 : 680}`}
      aria-hidden="true"
    >
      <image href={terrain} width={930} height={786} />
    </svg>
  );
}
