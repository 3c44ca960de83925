import { lazy, Suspense, useMemo } from 'react';
import { type Place, trackOf, type UnitId } from '../../../../engine/app';
import type { Question } from '../../../../learn/drills/drill';
import { spotOf } from '../../../../learn/drills/mistake';
import { Board, type Mark } from '../../../table/board/Board';
import { useMedia } from '../../../table/browser';
import type { Scene } from './scenes';

const PanAndPinch = lazy(() => import('../../../table/PanAndPinch'));

interface DrillBoardProps {
  question: Question;
  scene: Scene;
  picked: string[];
  judged: boolean;
  onPick(id: string): void;
}

const stay = () => {};

const WHOSE = { player: 'Your answer', rules: 'By the rules' };

type Marks = Record<Place, Mark>;

/** The options that can be tapped on the board, or else the space to look at. */
function offered(question: Question, picked: string[]): Marks {
  const onBoard = question.options.filter(({ place, unit }) => place ?? unit);
  if (onBoard.length === 0) return { [question.at]: { state: 'lit' } };
  const marks: Marks = {};
  for (const option of onBoard) {
    const isPicked = picked.includes(option.id);
    if (option.place) marks[option.place] = { state: isPicked ? 'chosen' : 'legal' };
    else if (isPicked) marks[spotOf(question, option)] = { state: 'lit', reason: 'Picked' };
  }
  return marks;
}

/** The right answer, and a wrong place beside it. Units are left to the play, which moves them. */
function judgedOn(question: Question, picked: string[]): Marks {
  const marks: Marks = {};
  for (const option of question.options.filter(({ unit }) => !unit)) {
    if (question.right.includes(option.id))
      marks[spotOf(question, option)] = { state: 'chosen', reason: option.place ? 'Right answer' : option.label };
    else if (option.place && picked.includes(option.id))
      marks[option.place] ??= { state: 'refused', reason: WHOSE.player };
  }
  return marks;
}

export function DrillBoard({
  question,
  scene: { view, motion, ghost, of, notes },
  picked,
  judged,
  onPick,
}: DrillBoardProps) {
  const { options, at, state } = question;
  const small = useMedia('(max-width: 700px), (max-height: 560px)');
  const placeOf = (unit?: UnitId) => view.pieces.find(({ id }) => id === unit)?.at;

  const faults = Object.entries(notes ?? {}).map(([place, reason]): [Place, Mark] => [
    place,
    { state: 'refused', reason },
  ]);
  const marks = !judged
    ? offered(question, picked)
    : of === 'player'
      ? Object.fromEntries(faults)
      : judgedOn(question, picked);

  const noted = judged
    ? Object.keys(marks).find((place) => marks[place]?.state === (of === 'player' ? 'refused' : 'chosen'))
    : undefined;
  const follow = useMemo(() => {
    const near = state.world.units.filter((unit) => unit.at === 'center' || trackOf(unit.at) === trackOf(at));
    return noted ? { place: noted } : { place: at, beside: near.map(({ id }) => ({ piece: id })) };
  }, [at, state, noted]);

  function tap(place?: Place, unit?: UnitId) {
    const option = options.find((option) => (option.place ? option.place === place : unit && option.unit === unit));
    if (option && !judged) onPick(option.id);
  }

  const board = (
    <Board
      view={view}
      motion={motion}
      ghost={ghost}
      marks={marks}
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
      {of && (
        <p className="drill-whose" data-of={of}>
          {WHOSE[of]}
        </p>
      )}
    </div>
  );
}
