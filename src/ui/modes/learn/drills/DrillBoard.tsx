import { lazy, Suspense, useMemo } from 'react';
import { type Place, trackOf, type UnitId, type View } from '../../../../engine/app';
import type { Option, Question } from '../../../../learn/drills/drill';
import { Board, type Mark, type Motion } from '../../../table/board/Board';
import { useMedia } from '../../../table/browser';

const PanAndPinch = lazy(() => import('../../../table/PanAndPinch'));

interface DrillBoardProps {
  question: Question;
  view: View;
  motion?: Motion;
  picked: string[];
  judged: boolean;
  onPick(id: string): void;
}

const stay = () => {};

export function DrillBoard({
  question: { options, right, at, state },
  view,
  motion,
  picked,
  judged,
  onPick,
}: DrillBoardProps) {
  const small = useMedia('(max-width: 700px), (max-height: 560px)');
  const follow = useMemo(() => {
    const near = state.world.units.filter((unit) => unit.at === 'center' || trackOf(unit.at) === trackOf(at));
    return { place: at, beside: near.map(({ id }) => id) };
  }, [at, state]);
  const placeOf = (unit?: UnitId) => view.pieces.find(({ id }) => id === unit)?.at;

  function markOf({ id, place }: Option): Mark | undefined {
    if (judged && place && right.includes(id)) return { state: 'chosen', reason: 'Right answer' };
    if (!picked.includes(id)) return place && !judged ? { state: 'legal' } : undefined;
    if (judged) return place ? { state: 'refused', reason: 'Your answer' } : undefined;
    return place ? { state: 'chosen' } : { state: 'lit', reason: 'Picked' };
  }

  const marks = options.flatMap((option): [Place, Mark][] => {
    const [place, mark] = [option.place ?? placeOf(option.unit), markOf(option)];
    return place && mark ? [[place, mark]] : [];
  });
  const onBoard = options.some(({ place, unit }) => place ?? unit);

  function tap(place?: Place, unit?: UnitId) {
    const option = options.find((option) => (option.place ? option.place === place : unit && option.unit === unit));
    if (option && !judged) onPick(option.id);
  }

  const board = (
    <Board
      view={view}
      motion={motion}
      marks={onBoard ? Object.fromEntries(marks) : { [at]: { state: 'lit' } }}
      targets={judged ? [] : options.flatMap(({ id, unit }) => (unit && !picked.includes(id) ? unit : []))}
      onPiece={(unit) => tap(placeOf(unit), unit)}
      onPlace={tap}
      onDragStart={stay}
      onDrop={stay}
    />
  );
  return (
    <div className="drill-board">
      <Suspense>{small ? <PanAndPinch follow={follow}>{board}</PanAndPinch> : board}</Suspense>
    </div>
  );
}
