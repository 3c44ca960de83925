import { useMemo, useState } from 'react';
import {
  count,
  entryOf,
  type GameState,
  harmsOfToll,
  RESOURCE_NAMES,
  sayStake,
  type Toll,
  type TollWay,
  total,
  type View,
} from '../../../engine/app';
import { payToll } from '../../../store/game';
import { Icon } from '../../kit/art/Icon';
import { PieceFace } from '../../kit/pieces/PieceFace';
import { RESOURCE_ICONS } from '../board/names';
import { Owner } from './Owners';
import { Chip, placeNote } from './parts';
import { Cautions } from './Stakes';
import './toll.css';

const isStore = ({ resource }: TollWay) => resource === 'supplies' || resource === 'ammo';

/** The stores pay first, as far as they go. Hits and Infection are the players' to add. */
const firstOffer = ({ points, ways }: Toll) =>
  ways
    .filter(isStore)
    .flatMap((way) => Array<TollWay>(way.most).fill(way))
    .slice(0, points);

interface TollProps {
  toll: Toll;
  state: GameState;
  view: View;
  names: string[];
}

/** A cost of several points, settled at once. When all are placed, a tap on a way takes one over from another. */
export default function TollQuestion({ toll: asked, state, view, names }: TollProps) {
  // The picks are told apart by identity, so the ways must outlast a render.
  const [toll] = useState(asked);
  const [picks, setPicks] = useState(() => firstOffer(toll));
  const { points, ways } = toll;
  // A town's many fighters would cover the board, so they wait behind a button while the stores can pay.
  const [folded, setFolded] = useState(picks.length === points && ways.some(({ unit }) => unit));
  const short = points - picks.length;
  const plan = useMemo(() => ways.flatMap((way) => picks.filter((pick) => pick === way)), [ways, picks]);
  const harms = useMemo(() => (short > 0 ? [] : harmsOfToll(state, plan).map(sayStake)), [state, plan, short]);
  const add = (way: TollWay) => {
    const stored = picks.findLastIndex((pick) => pick !== way && isStore(pick));
    const given = stored < 0 ? picks.findIndex((pick) => pick !== way) : stored;
    setPicks([...(short > 0 ? picks : picks.toSpliced(given, 1)), way]);
  };
  const rule = state.decision?.rule ?? '';
  const cause = (entryOf('event', rule) ?? entryOf('story', rule))?.title;
  const hitsOnly = ways.every(({ unit }) => unit);
  return (
    <>
      <div className="asking toll">
        <p className="telling" id="prompt" tabIndex={-1} data-lead>
          {cause ? `${cause}: ${count(points, 'point')} to pay.` : state.decision?.prompt}{' '}
          <small>{hitsOnly ? 'Tap a unit for each Hit.' : 'Tap a way to pay one more point with it.'}</small>
        </p>
        <fieldset className="options" aria-labelledby="prompt" data-repeats>
          {ways
            .filter(({ unit }) => !folded || !unit)
            .map((way) => {
              const piece = view.pieces.find(({ id }) => id === way.unit);
              const taken = total(picks.map((pick) => Number(pick === way)));
              const name = way.resource ? RESOURCE_NAMES[way.resource] : piece?.name;
              const sign = way.resource === 'infection' ? '+' : '−';
              return (
                <div key={way.resource ?? way.unit} className="option">
                  <button
                    type="button"
                    className={taken > 0 ? 'button chip is-paying' : 'button chip'}
                    data-way={way.resource ?? way.unit}
                    disabled={taken === Math.min(way.most, points)}
                    onClick={() => add(way)}
                  >
                    {piece && <PieceFace piece={piece} size={34} trailing />}
                    {way.resource && <Icon name={RESOURCE_ICONS[way.resource]} size={24} />}
                    <span>
                      {name}{' '}
                      <small>
                        {piece && <Owner piece={piece} names={names} />} {piece && `${placeNote(piece.at)} · `}
                        {piece ? count(taken, 'Hit') : `${taken > 0 ? sign : ''}${taken}`}
                        {(piece || isStore(way)) && ` of ${way.most}`}
                      </small>
                    </span>
                  </button>
                </div>
              );
            })}
          {folded && (
            <div className="option">
              <Chip label="Take Hits instead" onClick={() => setFolded(false)} />
            </div>
          )}
        </fieldset>
        <div className="dock-text" aria-live="polite">
          {harms.length > 0 && (
            <ul className="bare">
              <Cautions lines={harms} look="harm" />
            </ul>
          )}
        </div>
      </div>
      <div className="toll-buttons">
        <button type="button" className="button" disabled={picks.length === 0} onClick={() => setPicks([])}>
          Clear
        </button>
        <button
          type="button"
          className={harms.length > 0 ? 'button danger' : 'button primary'}
          data-control="pay"
          disabled={short > 0}
          onClick={() => payToll(plan)}
        >
          {short > 0 ? `${short} to go` : 'Pay'}
        </button>
      </div>
    </>
  );
}
