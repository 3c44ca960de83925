import type { Place, SpaceView } from '../../../engine/app';
import { Cutout } from '../../kit/art/Cutout';
import { disc } from '../../kit/art/shapes';
import { RumorDisc } from '../../kit/pieces/RumorToken';
import { type Outlined, outlineOf } from './outlines';
import { SpaceMarkers } from './SpaceMarkers';
import { BOARD, CENTER, isUnderground, pointOf, SITES } from './sites';

export interface GroundProps extends Outlined {
  space?: SpaceView;
  /** A unit stands in its middle. */
  covered: boolean;
  rails: boolean;
}

const MARGIN = 17;
const PAVING = [14, 25, 36, 47, 58].map((radius) => disc(0, 4, radius)).join('');
/** The markers that change a landmark's picture. The first that lies there does. */
const STATES = [
  ['ferry', '-ferry'],
  ['destroyed-bridge', '-destroyed'],
  ['chaos', '-burning'],
] as const;

/** The buildings of a place: its own, as Chaos and the river have left it, and then those that rumors have put up. */
export function landmarksOf(place: Place, space?: Pick<SpaceView, 'markers' | 'locations'>): string[] {
  const site = SITES[place];
  if (!site || !space) return [place, ...(space?.locations ?? [])];
  const [, state = ''] = STATES.find(([marker]) => space.markers.includes(marker)) ?? [];
  const own = place + state;
  return [...(site.landmark ? [own] : []), ...space.locations];
}

function TownSquare({ rails }: { rails: boolean }) {
  return (
    <>
      <path className="square-paving" d={PAVING} />
      <text className="square-title" y={-67.5}>
        TOWN CENTER
      </text>
      {rails && (
        <>
          <path className="siding line-wh" d="M-88 79H-6M-88 82H-6" />
          <path className="siding line-bv" d="M6 79H88M6 82H88" />
        </>
      )}
    </>
  );
}

/** A patch of ground with its landmark, its markers on the left and its rumors on the right. */
export function Ground(props: GroundProps) {
  const { place, space, groundWidth } = props;
  const point = pointOf(place);
  const [landmark, ...annexes] = landmarksOf(place, space);
  const inTown = place === 'center';
  const start = SITES[place]?.start;
  const look = space?.markers.includes('chaos') ? 'scorched' : start ? 'start' : landmark ? 'named' : 'plain';
  const right = Math.min(groundWidth / 2 + 4, BOARD.width - MARGIN - point.x);
  const foot = inTown ? 4 - CENTER.h / 2 : 12;
  // It steps back from those who stand before it, as far as the map's edge allows.
  const back = props.covered && !inTown ? Math.min(16, point.y - 52) : 0;
  // In town a rumor's building stands on the square's edge, beside the hall.
  const annex = inTown ? { x: 68, y: foot } : { x: right, y: foot - 28 };
  return (
    <g className={`ground is-${look}${props.covered && !inTown ? ' is-covered' : ''}`}>
      {!start && <path className="ground-shadow" d={outlineOf(props, 3)} />}
      <path className="ground-face" d={outlineOf(props)} />
      {landmark && <Cutout folder="landmarks" name={landmark} width={isUnderground(point) ? 72 : 84} y={foot - back} />}
      {annexes.map((name, index) => (
        <Cutout key={name} folder="landmarks" name={name} width={52} x={annex.x - index * 30} y={annex.y} />
      ))}
      {!landmark && !props.covered && (
        <text className="ground-number" y={8}>
          {start ? 'Start' : space?.number}
        </text>
      )}
      {inTown && <TownSquare rails={props.rails} />}
      {space && <SpaceMarkers markers={space.markers} x={Math.max(-groundWidth / 2 - 4, MARGIN - point.x)} />}
      {space?.hiddenRumor && (
        <g transform={`translate(${right} ${foot - 24})`}>
          <RumorDisc />
        </g>
      )}
    </g>
  );
}
