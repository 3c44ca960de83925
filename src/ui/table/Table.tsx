import { type CSSProperties, lazy, Suspense, useCallback, useEffect, useLayoutEffect, useState } from 'react';
import type { View } from '../../engine/app';
import { useGame } from '../../store/game';
import { clearOrders } from '../../store/orders';
import { TEMPO } from '../../store/pacing';
import type { Session } from '../../store/session';
import { useSettings } from '../../store/settings';
import { useShortcuts, useWakeLock, withoutCaret } from './browser';
import { Dock } from './dock/Dock';
import type { TableOptions } from './options';
import { Announcer, Dispatches } from './panels/Dispatches';
import { EventCard } from './panels/EventCard';
import { Hand } from './panels/Hand';
import { statusSize } from './panels/lasting';
import { Purses } from './panels/Purses';
import { Stock } from './panels/Stock';
import { TopBar } from './panels/TopBar';
import { Stage } from './Stage';
import { shapeOf } from './shape';
import { useSituation } from './situation';
import { Trailing } from './Trailing';
import { TurnButtons } from './TurnButtons';
import './table.css';
import './panels/panels.css';
import './short-phone.css';

export type { TableOptions } from './options';

const Menu = lazy(() => import('./panels/Menu'));
const Status = lazy(() => import('./panels/Status'));
const LogSheet = lazy(() => import('./panels/LogSheet'));
const FullEnding = lazy(() => import('./ending/FullEnding'));
const Goals = lazy(() => import('./goals/Goals'));
const Sounds = lazy(() => import('./sound/Sounds'));

declare module 'react' {
  interface CSSProperties {
    [variable: `--${string}`]: string | number | undefined;
  }
}

function OpenTable({ session, view, options }: { session: Session; view: View; options: TableOptions }) {
  const frame = useGame((game) => game.frame);
  const motion = useGame((game) => (game.frame && game.beat) ?? undefined);
  const unshown = useGame((game) => game.queue.length);
  const fought = useGame(({ recap }) => (frame && recap.fighting ? recap.fight?.combat : undefined));
  const { speed, muted } = useSettings();
  const situation = useSituation(session, view, frame);
  const [sheet, setSheet] = useState<'menu' | 'log' | null>(null);
  const [endingSeen, setEndingSeen] = useState<Session | null>(null);
  const openLog = useCallback(() => setSheet('log'), []);
  useWakeLock();
  useShortcuts();

  const { Ending = FullEnding } = options;
  const { log } = session;
  const shown = log.length - unshown;
  const ending = !frame && options.ending !== false && view.ending;
  const mission = options.goals !== false && session.state.world.mission;
  const tunnel = view.tracks.includes('tunnel');
  const looks = [options.panel && 'has-panel', options.coached && 'is-coached', tunnel && 'with-tunnel'];
  // A card joins the hand once it has been shown.
  const drawn = frame?.event.type === 'card' && frame.event.card;
  const hand = drawn ? view.hand.filter(({ id }) => id !== drawn) : view.hand;
  const closeSheet = () => setSheet(null);
  const style: CSSProperties = {
    '--tempo': TEMPO[speed],
    '--shape': shapeOf(view),
  };
  return (
    <main
      ref={withoutCaret}
      className={`table ${looks.filter(Boolean).join(' ')} status-${statusSize(view)}`}
      style={style}
      data-played={session.actions.length}
      data-playing={frame !== null}
    >
      <Trailing>
        <TopBar view={view} buttons={options.buttons} onMenu={() => setSheet('menu')} />
        <Suspense>{mission && <Goals view={view} />}</Suspense>
        <Stage
          situation={situation}
          fought={fought}
          motion={motion}
          spotlight={options.spotlight}
          nextTap={options.nextTap}
          marks={options.marks}
          trackNotes={options.trackNotes}
        />
      </Trailing>
      <div className="bench">
        <Dock situation={situation} options={options} />
        <Hand
          cards={hand}
          summaries={situation.view.summaries}
          selected={situation.orders.card}
          offers={situation.offers}
        />
      </div>
      <Trailing>
        <div className="rail">
          <Stock view={view} gains={situation.preview?.gains} />
          <EventCard view={view} />
          <Suspense>
            <Status view={view} />
          </Suspense>
          <Dispatches log={log} shown={shown} onOpen={openLog} />
          <Purses view={view} names={session.names} actor={session.actor} spending={situation.preview?.purses} />
          {options.panel && <div className="side-panel">{options.panel}</div>}
        </div>
      </Trailing>
      <div className="turn">
        {options.turnButtons ?? (
          <TurnButtons
            session={session}
            situation={situation}
            onEnding={ending ? () => setEndingSeen(null) : undefined}
          />
        )}
      </div>
      <Announcer log={log} shown={shown} />
      <Suspense>
        {sheet === 'menu' && <Menu extra={options.menu} onLog={openLog} onClose={closeSheet} />}
        {sheet === 'log' && <LogSheet log={log.slice(0, shown)} onClose={closeSheet} />}
        {ending && endingSeen !== session && (
          <Ending
            ending={ending}
            view={view}
            session={session}
            extra={options.ending}
            onClose={() => setEndingSeen(session)}
          />
        )}
      </Suspense>
      <Suspense>{!muted && <Sounds />}</Suspense>
    </main>
  );
}

/** The whole table, for the session that the store holds. */
export function Table(options: TableOptions) {
  const session = useGame((game) => game.session);
  const view = useGame((game) => game.view);
  const { gate = null } = options;
  useLayoutEffect(() => {
    useGame.setState({ gate });
    return () => useGame.setState({ gate: null });
  }, [gate]);
  useEffect(() => clearOrders, []);
  return session && view && <OpenTable session={session} view={view} options={options} />;
}
