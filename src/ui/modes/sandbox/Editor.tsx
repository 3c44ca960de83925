import { lazy, Suspense, useMemo, useState } from 'react';
import { type Place, scenarioGame, type UnitId, viewOf } from '../../../engine/app';
import { hasPart } from '../../../store/level';
import { moveUnit } from '../../../store/sandbox/edits';
import { dismiss, edit, undoEdit, useSandbox } from '../../../store/sandbox/sandbox';
import { href } from '../../kit/navigation';
import { Board } from '../../table/board/Board';
import { useMedia } from '../../table/browser';
import { Toggle } from './controls';
import { FilePanel } from './FilePanel';
import { NextPanel } from './NextPanel';
import { NightPanel } from './night/NightPanel';
import { ifSound, playNight } from './night/play';
import { PiecePanel } from './PiecePanel';
import { PlacePanel } from './PlacePanel';
import { Positions } from './Positions';
import { TownPanel } from './TownPanel';
import { Verdict } from './Verdict';
import './sandbox.css';

const PanAndPinch = lazy(() => import('../../table/PanAndPinch'));

const TABS = ['Board', 'Town', 'Next', 'Night', 'Game'] as const;

interface Picked {
  place?: Place;
  unit?: UnitId;
  /** The next tap on a place moves the unit there. */
  moving?: boolean;
}

function Welcome() {
  return (
    <>
      <h2>Set up any position</h2>
      <p>Tap a space to put units, markers and rumors on it. Tap a piece to change or move it.</p>
      <p>
        <b>Town</b> has the stores and your hand, <b>Next</b> the coming dice and cards, and <b>Game</b> the level,
        files and a full board to start from. <b>Night</b> adds goals and a real Event deck, to play and share.
      </p>
      <p>
        Then <b>Play</b>, with every rule enforced. The position and its moves are kept under <b>Positions</b>.
      </p>
    </>
  );
}

/** The real board, with the rules switched off until Play. */
export function Editor({ firstTab }: { firstTab: (typeof TABS)[number] }) {
  const { draft, earlier } = useSandbox();
  const state = useMemo(() => scenarioGame(draft), [draft]);
  const view = useMemo(() => viewOf(state), [state]);
  const [tab, setTab] = useState<(typeof TABS)[number]>(firstTab);
  const [picked, setPicked] = useState<Picked>({});
  const [listing, setListing] = useState(false);
  const small = useMedia('(max-width: 700px), (max-height: 560px)');

  const placeOf = (unit?: UnitId) => view.pieces.find(({ id }) => id === unit)?.at;
  const piece = view.pieces.find(({ id }) => id === picked.unit);
  const place = piece?.at ?? picked.place;
  const follow = useMemo(() => (place ? { place } : undefined), [place]);
  function pick(next: Picked) {
    setPicked(next);
    setTab('Board');
  }
  const pickPiece = (unit: UnitId) => pick({ unit, place: placeOf(unit) ?? place });
  function move(unit: UnitId, to: Place) {
    edit((copy) => moveUnit(copy, unit, to));
    pickPiece(unit);
  }
  function list() {
    dismiss();
    setListing(true);
  }
  const tapPlace = (to: Place) => (piece && picked.moving ? move(piece.id, to) : pick({ place: to }));
  const board = (
    <Board
      view={view}
      selected={piece?.id}
      marks={place && !piece ? { [place]: { state: 'lit' } } : {}}
      onPiece={(unit) => (picked.moving ? tapPlace(placeOf(unit) ?? '') : pickPiece(unit))}
      onPlace={tapPlace}
      onDragStart={pickPiece}
      onDrop={move}
    />
  );
  return (
    <main className="sandbox" style={{ '--shape': view.tracks.includes('tunnel') ? 930 / 786 : 930 / 680 }}>
      <header>
        <a className="button" href={href('')}>
          Back
        </a>
        <h1>
          <span className="caption">Sandbox</span> <bdi>{draft.title || 'Untitled'}</bdi>
        </h1>
        <p className="caption">
          {hasPart(view, 'supplies') && `Supplies ${view.supplies} · `}Ammo {view.ammo} ·{' '}
          {hasPart(view, 'infection') && `Infection ${view.infection} · `}Actions {view.eventActions}
        </p>
        <button type="button" className="button" aria-haspopup="dialog" onClick={list}>
          Positions
        </button>
        <button type="button" className="button" disabled={earlier.length === 0} onClick={undoEdit}>
          Undo
        </button>
        {draft.night ? (
          <button type="button" className="button primary stencil" onClick={ifSound(draft, () => playNight(draft))}>
            Play
          </button>
        ) : (
          <a className="button primary stencil" href={href('sandbox/play')} onClick={dismiss}>
            Play
          </a>
        )}
      </header>
      <section className="sandbox-stage" aria-label="Board">
        <Suspense>{small ? <PanAndPinch follow={follow}>{board}</PanAndPinch> : board}</Suspense>
      </section>
      <section className="sandbox-tools" aria-label="Tools">
        <div className="sandbox-tabs">
          {TABS.map((name) => (
            <Toggle key={name} label={name} on={name === tab} onChange={() => setTab(name)} />
          ))}
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the welcome text scrolls by keyboard */}
        <div key={`${tab} ${piece?.id ?? place}`} className="sandbox-panel" tabIndex={0}>
          <div>
            {tab === 'Board' && piece && (
              <PiecePanel
                view={view}
                piece={piece}
                moving={picked.moving ?? false}
                onMoving={(moving) => setPicked({ ...picked, moving })}
                onDone={() => pick({ place })}
              />
            )}
            {tab === 'Board' &&
              !piece &&
              (place ? <PlacePanel view={view} place={place} onPiece={pickPiece} /> : <Welcome />)}
            {tab === 'Town' && <TownPanel view={view} />}
            {tab === 'Next' && <NextPanel view={view} world={state.world} />}
            {tab === 'Night' && <NightPanel state={state} view={view} />}
            {tab === 'Game' && <FilePanel view={view} />}
          </div>
        </div>
        <Verdict state={state} />
      </section>
      {listing && <Positions onClose={() => setListing(false)} />}
    </main>
  );
}
