import type { SpaceMarker } from '../../../engine/app';
import { Icon } from '../../kit/art/Icon';

const SHIELD = 'M0-16 9-10V10L0 16-9 10V-10Z';
const TOWER = 'M-10-15h5v4h3v-4h4v4h3v-4h5V15H-10Z';
const DISC = 'M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0';
const BAR = 'M-6-17H6V17H-6Z';

/** Each marker has an outline or a picture of its own, so none is told by colour alone. */
const LOOKS: Record<SpaceMarker, { outline: string; icon?: string; detail?: string }> = {
  chaos: { outline: SHIELD, icon: 'flame' },
  barricade: { outline: BAR, detail: 'M-6-9 6-17v6L-6-3ZM-6 3 6-5v6L-6 9ZM-6 15 6 7v6L0 17H-6Z' },
  stronghold: { outline: TOWER, detail: 'M-4 15V6a4 4 0 0 1 8 0v9ZM-1.2-7h2.4v6h-2.4Z' },
  'no-entry': { outline: DISC, detail: 'M-7.5-2.5h15v5h-15Z' },
  'destroyed-bridge': { outline: DISC, detail: 'M-7-4-4-7 0-3 4-7 7-4 3 0 7 4 4 7 0 3-4 7-7 4-3 0Z' },
  ferry: { outline: DISC, icon: 'raft' },
  minefield: { outline: DISC, icon: 'land-mine' },
  'minefield-spent': { outline: DISC, icon: 'land-mine', detail: 'M-9 7 7-9 9-7-7 9Z' },
};
const PITCH = 23;

/** The markers of a space, in a column at `x`. */
export function SpaceMarkers({ markers, x }: { markers: SpaceMarker[]; x: number }) {
  const kinds = [...new Set(markers)];
  return kinds.map((marker, index) => {
    const { outline, icon, detail } = LOOKS[marker];
    const count = markers.filter((other) => other === marker).length;
    return (
      <g key={marker} transform={`translate(${x} ${(index - (kinds.length - 1) / 2) * PITCH})`}>
        <g className={`space-marker is-${marker}`}>
          <path className="token-shadow" d={outline} transform="translate(0 2)" />
          <path className="marker-face" d={outline} />
          {icon && <Icon name={icon} size={count > 1 ? 13 : 16} y={count > 1 ? -6 : 0} />}
          {detail && <path className="marker-detail" d={detail} />}
          {count > 1 && <text y={12}>{count}</text>}
        </g>
      </g>
    );
  });
}
