import type { SpaceView } from '../../engine';
import { Icon } from '../art/Icon';
import { rumorIcon } from '../pieces/RumorToken';
import type { Site } from './sites';

const HALF_HEIGHT = 26;

function rounded(half: number, radius: number) {
  const [across, down, arc] = [2 * (half - radius), 2 * (HALF_HEIGHT - radius), `a${radius} ${radius} 0 0 1`];
  return `M${radius - half}-26h${across}${arc} ${radius} ${radius}v${down}${arc} ${-radius} ${radius}h${-across}${arc} ${-radius} ${-radius}v${-down}${arc} ${radius} ${-radius}Z`;
}

/** The shape tells the kind of space. A circle squares off once a unit stands on it. */
export function outlineOf(shape: Site['shape'], width: number, occupied: boolean): string {
  const half = width / 2;
  switch (shape) {
    case 'plain':
      return occupied ? rounded(half, 15) : rounded(HALF_HEIGHT, HALF_HEIGHT);
    case 'named':
      return rounded(half, 7);
    case 'town':
      return rounded(half, 1.5);
    case 'village':
      return `M${-half}-17 0-32 ${half}-17V22q0 4-4 4H${4 - half}q-4 0-4-4Z`;
    case 'start':
      return `M${10 - half}-26H${half - 10}l10 10V16l-10 10H${10 - half}l-10-10V-16Z`;
  }
}

/** A place's outline, drawn as the ring of its mark and of the keyboard's focus. */
export function Ring({ d }: { d: string }) {
  return (
    <g className="ring">
      <path className="ring-edge" d={d} />
      <path className="ring-lamp" d={d} />
    </g>
  );
}

function Emblem({ site, space }: { site: Site; space: SpaceView }) {
  const [location] = space.locations;
  const icon = site.icon ?? (location && rumorIcon(location));
  if (!icon)
    return (
      <text className="plate-number" y={8}>
        {space.number}
      </text>
    );
  if (site.shape !== 'start') return <Icon name={icon} size={31} y={site.shape === 'village' ? 1 : 0} />;
  return (
    <>
      <Icon name={icon} size={25} y={-7} />
      <text className="plate-start" y={17}>
        START
      </text>
    </>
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
  const shape = site.shape === 'plain' && space.named ? 'named' : site.shape;
  const d = outlineOf(shape, width, occupied);
  return (
    <g className={`space-plate is-${shape}${space.markers.includes('chaos') ? ' is-scorched' : ''}`}>
      <path className="plate-shadow" d={d} transform="translate(0 3)" />
      <Ring d={d} />
      <path className="plate-face" d={d} />
      <path className="plate-inlay" d={d} transform={`scale(${1 - 7 / width} 0.865)`} />
      {!occupied && <Emblem site={site} space={space} />}
    </g>
  );
}
