import type { Place, SpaceView } from '../../engine';
import { RumorDisc } from '../pieces/RumorToken';
import type { Arrangement } from './arrange';
import { memoByValue } from './memoByValue';
import { Plate } from './Plate';
import type { Mark } from './props';
import { SpaceLabel } from './SpaceLabel';
import { SpaceMarkers } from './SpaceMarkers';
import { AREAS, CENTER, em, pointOf, SITES } from './sites';
import { AreaBox, TownCenter } from './TownBoxes';

interface PlaceButtonProps extends Omit<Arrangement, 'poses'> {
  place: Place;
  space?: SpaceView;
  name: string;
  mark?: Mark['state'];
  /** When its ring lights. */
  delay: number;
  rails: boolean;
  tabbable: boolean;
  spotlit: boolean;
  /** A piece is being dragged over it. */
  hovered: boolean;
}

const TOUCH = { margin: 8, height: 62 };
const LEFTMOST_MARKER = 13;

export const PlaceButton = memoByValue((props: PlaceButtonProps) => {
  const { place, space, mark, units, plateWidth, rumors } = props;
  const site = SITES[place];
  const area = AREAS[place];
  const { x, y } = pointOf(place);
  const { w, h } = site ? { w: plateWidth + TOUCH.margin, h: TOUCH.height } : (area ?? CENTER);
  const faces = space ? [...(space.hiddenRumor ? [undefined] : []), ...space.locations] : [];
  return (
    <button
      type="button"
      className={`board-place on-${space?.track ?? place}`}
      style={{
        left: em(x - w / 2),
        top: em(y - h / 2),
        width: em(w),
        height: em(h),
        animationDelay: `${props.delay}ms`,
      }}
      data-place={place}
      data-mark={mark}
      data-spotlit={props.spotlit || undefined}
      data-hovered={props.hovered || undefined}
      tabIndex={props.tabbable ? 0 : -1}
      aria-label={props.name}
    >
      <svg className="place-art" viewBox={`${-w / 2} ${-h / 2} ${w} ${h}`} aria-hidden="true">
        {site && space && <Plate site={site} space={space} width={plateWidth} occupied={units > 0} />}
        {area && <AreaBox area={area} count={units} />}
        {place === 'center' && <TownCenter rails={props.rails} crowded={units > 8} />}
        {space && <SpaceMarkers markers={space.markers} x={Math.max(-plateWidth / 2 - 4, LEFTMOST_MARKER - x)} />}
        {rumors.map((spot, index) => (
          <g key={faces[index] ?? 'face-down'} transform={`translate(${spot.x} ${spot.y})`}>
            <RumorDisc rumor={faces[index]} />
          </g>
        ))}
      </svg>
      {site && space && (
        <SpaceLabel
          site={site}
          space={space}
          covered={units > 0 || space.locations.length > 0}
          mustStop={mark === 'must-stop'}
        />
      )}
    </button>
  );
});

/** The offices and the Laboratory of a game without Research. */
export const ClosedArea = memoByValue(({ place }: { place: Place }) => {
  const area = AREAS[place];
  if (!area) return null;
  const { x, y, w, h } = area;
  return (
    <svg
      className="board-place is-closed"
      style={{ left: em(x - w / 2), top: em(y - h / 2), width: em(w), height: em(h) }}
      viewBox={`${-w / 2} ${-h / 2} ${w} ${h}`}
      aria-hidden="true"
    >
      <AreaBox area={area} count={0} closed />
    </svg>
  );
});
