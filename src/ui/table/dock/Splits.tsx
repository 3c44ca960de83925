import { count, type Split, total, type View } from '../../../engine/app';
import { shareOut } from '../../../store/game';
import { PieceFace } from '../../kit/pieces/PieceFace';

const fateOf = ({ strength }: Split[number]) => (strength === null ? 'Destroyed' : `Left at Strength ${strength}`);

/** Every way to share out the Hits, one tap each. The first is the one proposed. */
export function Splits({ splits, view }: { splits: Split[]; view: View }) {
  const hits = total(splits[0]?.map((share) => share.hits) ?? []);
  return (
    <div className="dock-row question">
      <div className="asking">
        <p className="telling" id="prompt" tabIndex={-1} data-lead>
          Share out {count(hits, 'Hit')}. The lit way leaves them weakest.
        </p>
        <fieldset className="options" aria-labelledby="prompt">
          {splits.map((split, index) => {
            const key = split.map((share) => share.hits).join('-');
            return (
              <div key={key} className="option">
                <button
                  type="button"
                  className={index === 0 ? 'button chip split primary' : 'button chip split'}
                  data-split={key}
                  onClick={() => shareOut(split)}
                >
                  {split.map((share) => {
                    const piece = view.pieces.find(({ id }) => id === share.unit);
                    return (
                      piece &&
                      share.hits > 0 && (
                        <span key={piece.id} className="share">
                          <PieceFace piece={piece} size={34} trailing />
                          <span>
                            <span className="unseen">{piece.name}: </span>
                            {count(share.hits, 'Hit')} <small>{fateOf(share)}</small>{' '}
                          </span>
                        </span>
                      )
                    );
                  })}
                </button>
              </div>
            );
          })}
        </fieldset>
      </div>
    </div>
  );
}
