import { lazy, Suspense, useState } from 'react';
import type { Place, UnitId, View } from '../../../engine/app';
import { Dialog } from '../../kit/controls/Dialog';
import { read } from '../../kit/reading';
import { Board, type Mark } from '../../table/board/Board';
import type { Site } from './Jobs';

const PanAndPinch = lazy(() => import('../../table/PanAndPinch'));

interface DayBoardProps {
  view: View;
  title: string;
  /** The jobs that a tap on their place plans. */
  sites: Site[];
  onSite(job: Site): void;
}

const stay = () => {};

/** Tonight's board as the plan stands. It has only the players' view, so no face-down rumor can show. */
export function DayBoard({ view, title, sites, onSite }: DayBoardProps) {
  const [large, setLarge] = useState(false);
  function tapPlace(place: Place) {
    const site = sites.find((job) => job.place === place);
    if (site) onSite(site);
  }
  function tapPiece(unit: UnitId) {
    const piece = view.pieces.find(({ id }) => id === unit);
    if (piece && sites.length > 0) tapPlace(piece.at);
    else if (piece) read({ piece });
  }
  const board = (
    <Board
      // The board takes its light from the Act, and it is not dark yet.
      view={{ ...view, act: 1, round: 1 }}
      marks={Object.fromEntries(sites.map(({ place }): [Place, Mark] => [place, { state: 'legal' }]))}
      onPiece={tapPiece}
      onPlace={tapPlace}
      onDragStart={stay}
      onDrop={stay}
    />
  );
  return (
    <section className="week-board" aria-label={`The town at dusk, if you choose ${title}`}>
      <div>{!large && board}</div>
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => setLarge(true)}>
        Look closer
      </button>
      {large && (
        <Dialog title={title} className="week-lens" onClose={() => setLarge(false)}>
          <Suspense>
            <PanAndPinch>{board}</PanAndPinch>
          </Suspense>
        </Dialog>
      )}
    </section>
  );
}
