import { type CSSProperties, useEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import type { GameEvent } from '../../../engine/app';
import { useGame } from '../../../store/game';
import { isBookkeeping, isHeading } from '../../../store/pacing';
import { useSettings } from '../../../store/settings';
import { Icon } from '../../kit/art/Icon';
import { Dice } from '../../kit/controls/Dice';
import { withSign } from '../../kit/controls/words';
import { afterPaint } from '../after-paint';
import { RESOURCE_ICONS } from '../board/names';
import { Sentence } from '../Sentence';
import './asides.css';

const MOST_LINES = 4;

type Change = GameEvent & { type: 'resource' };
interface Aside {
  id: number;
  event: GameEvent;
  /** Where on the screen a change to a total starts and ends. The rest are lines. */
  flight?: CSSProperties | undefined;
}

function middleOf(selector: string) {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** A change flies from its space to its total, or rises from the total. */
function flightOf({ resource, spaces: [space] }: Change): CSSProperties | undefined {
  const total =
    resource === 'infection'
      ? [middleOf('.infection .now'), middleOf('.total.biohazard')].find((point) => point?.x)
      : (middleOf(`.total.${RESOURCE_ICONS[resource]}`) ?? middleOf('.purses'));
  if (!total) return undefined;
  const from = middleOf(`[data-place="${space}"]`) ?? { x: total.x, y: total.y + 34 };
  return { left: from.x, top: from.y, '--x': `${total.x - from.x}px`, '--y': `${total.y - from.y}px` };
}

/** Bookkeeping, which floats over the table and holds nothing up. The log and the screen reader have it too. */
export default function Asides() {
  const [asides, setAsides] = useState<Aside[]>([]);
  const made = useRef(0);
  useEffect(
    () =>
      useGame.subscribe(({ beat }, before) => {
        if (!beat || beat === before.beat || document.hidden) return;
        // Step by tap tells each in the dock.
        const stepping = useSettings.getState().speed === 'step';
        const events = beat.events.filter((event) =>
          event.type === 'resource'
            ? event.change !== 0
            : !stepping && isBookkeeping(event) && !isHeading(event) && event.type !== 'activate',
        );
        if (events.length === 0) return;
        // Measuring forces a layout, which must not come between a tap and its paint.
        afterPaint(() => {
          const fresh = events.map((event) => ({
            id: made.current++,
            event,
            flight: event.type === 'resource' ? flightOf(event) : undefined,
          }));
          setAsides((shown) => {
            const all = [...shown, ...fresh];
            return [...all.filter(({ flight }) => flight), ...all.filter(({ flight }) => !flight).slice(-MOST_LINES)];
          });
        });
      }),
    [],
  );
  const drop = (gone: number) => () => setAsides((shown) => shown.filter(({ id }) => id !== gone));
  return (
    <div className="asides" aria-hidden="true">
      {asides.map(({ id, event, flight }) =>
        flight && event.type === 'resource' ? (
          createPortal(
            <b
              className={(event.resource === 'infection') === event.change > 0 ? 'change is-bad' : 'change'}
              style={flight}
              aria-hidden="true"
              onAnimationEnd={drop(id)}
            >
              <Icon name={RESOURCE_ICONS[event.resource]} size={18} />
              {withSign(event.change)}
            </b>,
            document.body,
            id,
          )
        ) : (
          <p key={id} onAnimationEnd={drop(id)}>
            {event.type === 'roll' && <Dice dice={event.dice} size={20} />}
            <span>
              <Sentence text={event.text} mentions={event.mentions} />
            </span>
          </p>
        ),
      )}
    </div>
  );
}
