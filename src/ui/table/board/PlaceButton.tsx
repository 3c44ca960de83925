import type { Place, SpaceView } from '../../../engine/app';
import { RumorDisc } from '../../kit/pieces/RumorToken';
import type { Arrangement } from './arrange';
import { memoByValue } from './memoByValue';
import { type Outlined, outlineOf } from './outlines';
import { Plate } from './Plate';
import type { Mark } from './props';
import { Ring } from './Rings';
import { SpaceLabel } from './SpaceLabel';
import { SpaceMarkers } from './SpaceMarkers';
import { AREAS, CENTER, em, pointOf, SITES } from './sites';
import { AreaBox, TownCenter } from './TownBoxes';

interface PlaceArtProps extends Omit<Arrangement, 'poses'> {
  place: Place;
  space?: SpaceView;
  rails: boolean;
  mustStop: boolean;
  /** It has a ring of its own, which the stylesheet shows when it is due. */
  ringed: boolean;
}

interface PlaceButtonProps extends Omit<PlaceArtProps, 'mustStop' | 'ringed'> {
  name: string;
  mark?: Mark['state'];
  tabbable: boolean;
  spotlit: boolean;
  /** A piece is being dragged over it. */
  hovered: boolean;
}

const TOUCH = { margin: 8, height: 62 };
const LEFTMOST_MARKER = 13;

const sizeOf = ({ place, plateWidth }: Outlined) =>
  SITES[place] ? { w: plateWidth + TOUCH.margin, h: TOUCH.height } : (AREAS[place] ?? CENTER);

const PlaceArt = memoByValue((props: PlaceArtProps) => {
  const { place, space, units, plateWidth, rumors } = props;
  const site = SITES[place];
  const area = AREAS[place];
  const { x } = pointOf(place);
  const { w, h } = sizeOf(props);
  const faces = space ? [...(space.hiddenRumor ? [undefined] : []), ...space.locations] : [];
  return (
    <>
      <svg className="place-art" viewBox={`${-w / 2} ${-h / 2} ${w} ${h}`} aria-hidden="true">
        {props.ringed && <Ring d={outlineOf(props)} className="ring" />}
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
          mustStop={props.mustStop}
        />
      )}
    </>
  );
});

export const PlaceButton = memoByValue(({ name, mark, tabbable, spotlit, hovered, ...art }: PlaceButtonProps) => {
  const { place, space } = art;
  const { x, y } = pointOf(place);
  const { w, h } = sizeOf(art);
  return (
    <button
      type="button"
      className={`board-place on-${space?.track ?? place}`}
      style={{ left: em(x - w / 2), top: em(y - h / 2), width: em(w), height: em(h) }}
      data-place={place}
      data-mark={mark}
      data-spotlit={spotlit || undefined}
      data-hovered={hovered || undefined}
      tabIndex={tabbable ? 0 : -1}
      aria-label={name}
    >
      <PlaceArt
        {...art}
        mustStop={mark === 'must-stop'}
        ringed={tabbable || spotlit || hovered || mark === 'chosen' || mark === 'lit'}
      />
    </button>
  );
});
