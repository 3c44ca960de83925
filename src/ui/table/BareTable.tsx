import { useGame } from '../../store/game';
import { Board } from './board/Board';
import { measured } from './board/measured';
import { shapeOf } from './shape';
import './table.css';

const ignore = () => undefined;

/** The board alone, in its place, for as long as the rest of the table takes to load. */
export function BareTable() {
  const view = useGame((game) => game.view);
  return (
    view && (
      <div className="table" style={{ '--shape': shapeOf(view) }} inert>
        <div className="stage" ref={measured}>
          <Board view={view} onPiece={ignore} onPlace={ignore} onDragStart={ignore} onDrop={ignore} />
        </div>
      </div>
    )
  );
}
