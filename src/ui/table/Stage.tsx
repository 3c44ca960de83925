import { lazy, Suspense, useMemo } from 'react';
import type { Combat } from '../../engine/app';
import { holdBeat, showNext, useGame } from '../../store/game';
import { dropOn, pickUp, tapPiece, tapPlace } from '../../store/orders';
import { useSettings } from '../../store/settings';
import { Aboard } from '../kit/pieces/Passengers';
import { Board, type Motion } from './board/Board';
import { measured } from './board/measured';
import { aboardOf, boardCues, changeMarks, focusOf, quarryMarks, withMarks } from './board-cues';
import { useMedia } from './browser';
import type { TableOptions } from './options';
import { usePeeking } from './peeking';
import type { Situation } from './situation';

const PanAndPinch = lazy(() => import('./PanAndPinch'));
const Asides = lazy(() => import('./panels/Asides'));
const DramaScene = lazy(() => import('./panels/DramaScene'));
const DrawnCard = lazy(() => import('./panels/DrawnCard'));

type StageProps = { situation: Situation; fought?: Combat; motion?: Motion } & Pick<
  TableOptions,
  'spotlight' | 'nextTap' | 'marks' | 'trackNotes'
>;

/** Where a small screen should look while the table waits. */
function placeOfInterest(
  { view: { decision, pieces }, piece, movers, preview }: Situation,
  marks: TableOptions['marks'],
) {
  const planned = piece ? preview?.path.at(-1) : Object.keys(marks ?? {})[0];
  const [option] = decision?.options ?? [];
  const unit = option?.unit ?? piece?.id ?? movers[0];
  return planned ?? decision?.space ?? option?.space ?? pieces.find(({ id }) => id === unit)?.at;
}

/** The board, and what is laid over it: the words of the ability being used, or the event being shown. */
export function Stage({ situation, fought, motion, spotlight, nextTap, marks, trackNotes }: StageProps) {
  const { view, frame, preview } = situation;
  const paced = useSettings((settings) => settings.speed !== 'instant');
  const turn = useGame((game) => game.turn);
  const small = useMedia('(max-width: 700px), (max-height: 560px)');
  const event = frame?.event;
  const played = useGame((game) => game.session?.actions.length);
  const mission = useGame((game) => game.session?.state.world.mission);
  // The board has room for few words, and an order being given needs them.
  const standing =
    situation.piece || preview
      ? undefined
      : { ...(!frame && !view.decision && changeMarks(turn)), ...quarryMarks(view, mission) };
  const peeking = usePeeking();
  const { piece: held, passengers } = situation.orders;
  const aboard = useMemo(() => aboardOf(view, held, passengers, event), [view, held, passengers, event]);
  const board = (
    <Aboard value={aboard}>
      <Board
        view={view}
        {...withMarks(boardCues(situation), marks ?? standing)}
        spotlight={spotlight ?? (peeking ? undefined : focusOf(situation, fought))}
        trackNotes={trackNotes}
        motion={motion}
        onPiece={tapPiece}
        onPlace={tapPlace}
        onDragStart={pickUp}
        onDrop={dropOn}
        onJourney={holdBeat}
      />
    </Aboard>
  );
  const spotlit =
    view.pieces.find(({ id }) => !situation.piece && id === spotlight?.units[0])?.at ?? spotlight?.places[0];
  const watched = event ? event.spaces.at(-1) : (spotlit ?? placeOfInterest(situation, marks));
  const wanted = event ? undefined : nextTap;
  const follow = useMemo(() => wanted ?? (watched ? { place: watched } : undefined), [wanted, watched]);
  return (
    // A place may be tapped again to confirm, but no more once that has played its action.
    <section className="stage" ref={measured} aria-label="Board" data-repeats={played}>
      <Suspense>{small ? <PanAndPinch follow={follow}>{board}</PanAndPinch> : board}</Suspense>
      {preview?.printed && preview.combats.length === 0 && (
        <div className={small ? 'slip' : 'slip clear-of-tracks'}>
          <p id="slip">{preview.printed}</p>
        </div>
      )}
      <Suspense>{paced && <Asides />}</Suspense>
      {event && (
        <div className="curtain" data-repeats aria-hidden="true" onClick={showNext}>
          <Suspense>
            {event.type === 'card' && <DrawnCard key={event.text} event={event} view={view} />}
            {event.drama && <DramaScene key={event.text} drama={event.drama} frame={frame} />}
          </Suspense>
        </div>
      )}
    </section>
  );
}
