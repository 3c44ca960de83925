import { lazy, memo, Suspense, useId, useMemo, useState } from 'react';
import type { Feature, Piece, Place, UnitId, View } from '../../../engine/app';
import { isSame } from '../../../engine/app';
import { hasPart } from '../../../store/level';
import { isZed } from '../../kit/pieces/kinds';
import { arrange, type Pose } from './arrange';
import { Backdrop, LitPath } from './Backdrop';
import { fanOut, isCramped, useFinger } from './crowding';
import { lightOf } from './light';
import { measured } from './measured';
import { describePlace } from './names';
import { Ghost, type Jolt, PieceButton } from './PieceButton';
import { PlaceButton } from './PlaceButton';
import type { BoardProps, Mark, Motion } from './props';
import { Reach } from './Rings';
import { AREAS, BOARD, em } from './sites';
import { Threats, tagsOf } from './Threats';
import { travelsOf } from './travel';
import { usePointer } from './usePointer';
import { useRovingFocus } from './useRovingFocus';
import './board.css';
import './places.css';

const Trail = lazy(() => import('./Arrows'));
const Reasons = lazy(() => import('./Reasons'));
const Effects = lazy(() => import('./Effects'));

export type { BoardProps, Mark, Motion, TrackNote } from './props';

const RESEARCH_AREAS = ['office', 'laboratory'];
const AREA_NEEDS: Record<Place, Feature> = { hospital: 'hospital', camp: 'refugees' };
const JOLTS: Jolt[] = ['enter', 'hits', 'heal', 'combat'];

const isOnOffer = (mark?: Mark) => mark !== undefined && mark.state !== 'refused' && mark.state !== 'lit';

const joltOf = (motion: Motion | undefined, piece: Piece) =>
  JOLTS.find((jolt) => motion?.events.some(({ type, units }) => type === jolt && units.includes(piece.id)));

/** Every place of this game with what stands on it. A ghost takes up room like the piece that it previews. */
function layOut({ view, ghost, motion, selected }: BoardProps) {
  const isWatched = ({ id }: Piece) => id === selected || !!motion?.events.some(({ units }) => units.includes(id));
  const areas = Object.keys(AREAS).filter((area) =>
    RESEARCH_AREAS.includes(area) ? view.research : hasPart(view, AREA_NEEDS[area]),
  );
  return [...view.spaces.map(({ id }) => id), ...areas].map((place) => {
    const space = view.spaces.find(({ id }) => id === place);
    const pieces = view.pieces.filter(({ at }) => at === place);
    // A building that overflows shows its last pieces.
    if (pieces.length > (AREAS[place]?.room ?? Infinity))
      pieces.sort((a, b) => Number(isWatched(a)) - Number(isWatched(b)));
    const preview = ghost?.at === place ? [{ ...ghost.piece, id: 'ghost' }] : [];
    return { place, space, pieces, ...arrange(place, [...pieces, ...preview]) };
  });
}

/** An event plays even if it is just like the one before. */
const isUnchanged = (before: BoardProps, now: BoardProps) => before.motion === now.motion && isSame(before, now);

/** The map and all that stands on it. It fills its container, which must have a size of its own. */
export const Board = memo((props: BoardProps) => {
  const { view, selected, targets = [], marks = {}, path, ghost, spotlight, motion } = props;
  const layout = layOut(props);
  const places = layout.map(({ place }) => place);
  const poses = new Map(layout.flatMap((arranged) => [...arranged.poses]));
  const travels = useMemo(() => travelsOf(motion), [motion]);
  const rails = view.modules.includes('trains');
  const inChaos = view.spaces.filter(({ markers }) => markers.includes('chaos')).map(({ id }) => id);
  const origin = view.pieces.find(({ id }) => id === selected)?.at;
  const ghostPose = poses.get('ghost');

  const offered = layout.filter(
    ({ place, pieces }) => isOnOffer(marks[place]) || pieces.some(({ id }) => targets.includes(id)),
  );
  const notable = offered.length > 0 ? offered : layout.filter(({ pieces }) => pieces.some((piece) => !isZed(piece)));
  const focus = useRovingFocus(
    places,
    notable.map(({ place }) => place),
    view.pieces,
  );
  const tunnel = view.tracks.includes('tunnel');
  const [finger, sized] = useFinger();
  const [spread, setSpread] = useState<{ place: Place; of: View }>();
  const crowd = spread?.of === view && layout.find(({ place }) => place === spread.place);
  const fan = crowd ? fanOut(crowd.place, crowd.pieces, tunnel ? BOARD.withTunnel : BOARD.surface) : undefined;
  const pointer = usePointer(places, props, !!fan, (place) => setSpread(place ? { place, of: view } : undefined));
  // Where a place is on offer and none of its pieces is, it does not matter which of them a finger meets.
  const isOneTarget = (at: Place) =>
    isOnOffer(marks[at]) && !view.pieces.some((piece) => piece.at === at && targets.includes(piece.id));
  const crowdOf = (piece: Piece, pose: Pose) =>
    fan?.poses.has(piece.id)
      ? 'fanned'
      : isCramped(piece, pose, poses, finger) && !isOneTarget(piece.at)
        ? 'cramped'
        : undefined;
  const hint = useId();

  const stateOf = (id: UnitId) => (targets.includes(id) ? 'target' : id === selected ? 'selected' : undefined);
  const isSpotlit = (place: Place) => spotlight?.places.includes(place) ?? false;

  return (
    <div className="board" ref={measured}>
      <div
        className={`board-stage${tunnel ? ' has-tunnel' : ''}${motion || view.decision ? '' : ' is-waiting'}`}
        ref={sized}
        role="application"
        aria-label="Board"
        aria-describedby={hint}
        {...focus.handlers}
        {...pointer.handlers}
      >
        <Backdrop tracks={view.tracks} rails={rails} light={lightOf(view)} dark={inChaos} />
        {path && path.length > 0 && <LitPath places={origin ? [origin, ...path] : path} rails={rails} />}
        <Threats
          tracks={view.tracks}
          threats={view.threats}
          notes={props.trackNotes}
          tags={tagsOf(view, props.trackNotes)}
        />
        <Reach places={layout} marks={marks} origin={origin} />
        {layout.map(({ place, space, pieces, count, covered, drop, groundWidth }) => (
          <PlaceButton
            key={place}
            {...{ place, space, count, covered, drop, groundWidth, rails }}
            name={describePlace(place, space, pieces, marks[place])}
            mark={marks[place]?.state}
            tabbable={place === focus.current}
            spotlit={isSpotlit(place)}
            hovered={place === pointer.hovered}
          />
        ))}
        {view.pieces.map((piece) => {
          const pose = fan?.poses.get(piece.id) ?? poses.get(piece.id);
          const state = stateOf(piece.id);
          return (
            pose && (
              <PieceButton
                key={piece.id}
                piece={piece}
                pose={pose}
                travel={travels.get(piece.id)}
                onJourney={props.onJourney}
                jolt={joltOf(motion, piece)}
                state={state}
                crowd={crowdOf(piece, pose)}
                tabbable={piece.at === focus.current}
                spotlit={isSpotlit(piece.at) || (spotlight?.units.includes(piece.id) ?? false)}
              />
            )
          );
        })}
        {ghost && ghostPose && <Ghost {...ghost} pose={ghostPose} />}
        {spotlight && <div className="board-dimmer" />}
        <Suspense>{spotlight?.trail && !motion && !ghost && <Trail places={spotlight.trail} />}</Suspense>
        {fan && (
          <div className="board-fan" style={{ left: em(fan.x), top: em(fan.y), width: em(fan.w), height: em(fan.h) }} />
        )}
        <Suspense>
          <Reasons marks={marks} />
        </Suspense>
        <Suspense>{motion && <Effects motion={motion} spotOf={(unit) => poses.get(unit)} />}</Suspense>
        <p id={hint} className={focus.byKeyboard ? 'board-keys is-shown' : 'board-keys'}>
          Arrows: next space · Tab: its pieces · Page Down: next choice · Home: Town Center · Enter: choose
        </p>
      </div>
    </div>
  );
}, isUnchanged);
