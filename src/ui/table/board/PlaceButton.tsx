import type { Arrangement } from './arrange';
import { Ground, type GroundProps } from './Ground';
import { memoByValue } from './memoByValue';
import { type Outlined, outlineOf } from './outlines';
import type { Mark } from './props';
import { Ring } from './Rings';
import { SpaceLabel } from './SpaceLabel';
import { CENTER, em, pointOf } from './sites';

interface PlaceArtProps extends Omit<Arrangement, 'poses'>, GroundProps {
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

const TOUCH = { margin: 6, height: 62 };

const sizeOf = ({ place, groundWidth }: Outlined) =>
  place === 'center' ? CENTER : { w: groundWidth + TOUCH.margin, h: TOUCH.height };

const PlaceArt = memoByValue((props: PlaceArtProps) => {
  const { w, h } = sizeOf(props);
  return (
    <>
      <svg className="place-art" viewBox={`${-w / 2} ${-h / 2} ${w} ${h}`} aria-hidden="true">
        {props.ringed && <Ring d={outlineOf(props)} className="ring" />}
        <Ground {...props} />
      </svg>
      <SpaceLabel {...props} />
    </>
  );
});

export const PlaceButton = memoByValue(({ name, mark, tabbable, spotlit, hovered, ...art }: PlaceButtonProps) => {
  const { place } = art;
  const { x, y } = pointOf(place);
  const { w, h } = sizeOf(art);
  return (
    <button
      type="button"
      className="board-place"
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
