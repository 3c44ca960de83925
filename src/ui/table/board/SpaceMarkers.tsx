import type { SpaceMarker } from '../../../engine/app';
import { Cutout } from '../../kit/art/Cutout';

/** The bridge's own picture shows what has become of it. */
const PICTURES: Record<SpaceMarker, string | null> = {
  chaos: 'fire',
  barricade: 'barricade',
  stronghold: 'stronghold',
  'no-entry': 'no-entry',
  minefield: 'minefield',
  'minefield-spent': 'minefield',
  'destroyed-bridge': null,
  ferry: null,
};
const PITCH = 26;

/** The markers of a space, one behind the other at `x`. */
export function SpaceMarkers({ markers, x }: { markers: SpaceMarker[]; x: number }) {
  const kinds = [...new Set(markers)].filter((marker) => PICTURES[marker]);
  return kinds.map((marker, index) => {
    const count = markers.filter((other) => other === marker).length;
    return (
      <g key={marker} transform={`translate(${x} ${16 - (kinds.length - 1 - index) * PITCH})`}>
        <g className={`space-marker is-${marker}`}>
          <circle cy={-14} r={14.5} />
          <Cutout folder="landmarks" name={PICTURES[marker] ?? marker} width={38} y={-2} />
          {count > 1 && <text>×{count}</text>}
          {marker === 'minefield-spent' && <text>½</text>}
        </g>
      </g>
    );
  });
}
