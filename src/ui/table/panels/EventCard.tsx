import { lazy, memo, Suspense } from 'react';
import type { EventFace, Phase, View } from '../../../engine/app';
import { read } from '../../kit/reading';
import { EventPhases } from './EventPhases';
import '../../kit/art/event-scene.css';

const EventScene = lazy(() => import('../../kit/art/EventScene'));

export function EventFaceUp({ event, phases, phase }: { event: EventFace; phases: Phase[]; phase?: Phase }) {
  return (
    <>
      <h2 className="event-title">{event.title}</h2>
      <Suspense fallback={<div className="event-art" />}>
        <EventScene id={event.id} />
      </Suspense>
      <p className="event-effect">{event.summary || 'No special effect.'}</p>
      <EventPhases event={event} phases={phases} now={phase} />
    </>
  );
}

export const EventCard = memo(function EventCard({ view: { event, phases, phase } }: { view: View }) {
  if (!event) return null;
  return (
    <section key={event.id} className="event-card" aria-label="Event card">
      <EventFaceUp event={event} phases={phases} phase={phase} />
      <button
        type="button"
        className="cover"
        aria-label={`Read ${event.title}`}
        onClick={() => read({ event, phases })}
      />
    </section>
  );
});
