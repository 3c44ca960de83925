import type { SpaceView } from '../../../engine/app';
import { Icon } from '../../kit/art/Icon';
import { rumorIcon } from '../../kit/pieces/RumorToken';
import { plateOutline, shapeOf } from './outlines';
import type { Site } from './sites';

function Emblem({ site, space }: { site: Site; space: SpaceView }) {
  const [location] = space.locations;
  const icon = site.icon ?? (location && rumorIcon(location));
  if (icon) return <Icon name={icon} size={26} y={site.shape === 'village' ? 1 : 0} />;
  return (
    <text className="plate-number" y={5}>
      {site.shape === 'start' ? 'Start' : space.number}
    </text>
  );
}

export function Plate({
  site,
  space,
  width,
  occupied,
}: {
  site: Site;
  space: SpaceView;
  width: number;
  occupied: boolean;
}) {
  const shape = shapeOf(site, space);
  return (
    <g className={`space-plate is-${shape}${space.markers.includes('chaos') ? ' is-scorched' : ''}`}>
      <path className="plate-shadow" d={plateOutline(shape, width, occupied, { y: 3 })} />
      <path className="plate-face" d={plateOutline(shape, width, occupied)} />
      <path className="plate-inlay" d={plateOutline(shape, width, occupied, { inset: 3.5 })} />
      {!occupied && <Emblem site={site} space={space} />}
    </g>
  );
}
