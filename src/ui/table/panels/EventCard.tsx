import { memo } from 'react';
import { ACTIVATION_NAMES, count, type EventFace, type Phase, type View } from '../../../engine/app';
import { Icon } from '../../kit/art/Icon';
import { eventPicture } from '../../kit/art/pictures';
import { read } from '../../kit/reading';

function rowsOf({ refugeeMoves, outbreak, eat, zeds, actions }: EventFace) {
  const tracks = zeds.flatMap((track, index) => {
    if (zeds[index - 1] === track) return [];
    const times = [...zeds.slice(index), null].findIndex((other) => other !== track);
    return `${ACTIVATION_NAMES[track]}${times > 1 ? ` ×${times}` : ''}`;
  });
  const meal = eat === 'die' ? 'Roll' : eat === 0 ? 'Nothing' : count(eat, 'Supply', 'Supplies');
  const rows: [phase: Phase, icon: string, name: string, value: string | number][] = [
    ['prfn', 'run', 'Refugee Movements', refugeeMoves],
    ['infection', 'biohazard', 'Outbreak check', outbreak ? 'Roll' : 'None'],
    ['eat', 'knife-fork', 'Eat', meal],
    ['zeds', 'raise-zombie', 'Zeds', tracks.join(', ') || 'None'],
    ['action', 'power-lightning', 'Actions', actions],
  ];
  return rows;
}

/** An Event card's face, with a line for each phase of this game, and that of the current phase lit. */
export function EventFaceUp({ event, phases, phase }: { event: EventFace; phases: Phase[]; phase?: Phase }) {
  return (
    <>
      <div className="event-art">
        <img src={eventPicture(event.id)} alt="" />
        <span className="caption">Event</span>
      </div>
      <h2 className="event-title">{event.title}</h2>
      <ul className="event-rows bare">
        {rowsOf(event)
          .filter(([rowPhase]) => phases.includes(rowPhase))
          .map(([rowPhase, icon, name, value]) => (
            <li key={rowPhase} className={rowPhase === phase ? 'now' : undefined}>
              <Icon name={icon} size={16} /> <span>{name}</span>{' '}
              <b>{event.skips.includes(rowPhase) ? 'Skipped' : value}</b>
            </li>
          ))}
      </ul>
      <p className="event-effect">{event.summary || 'No special effect.'}</p>
    </>
  );
}

export const EventCard = memo(function EventCard({ view: { event, phases, phase } }: { view: View }) {
  if (!event) return null;
  const { id } = event;
  return (
    <section key={id} className="event-card" aria-label="Event card">
      <EventFaceUp event={event} phases={phases} phase={phase} />
      {id && (
        <button
          type="button"
          className="cover"
          aria-label={`Read ${event.title}`}
          onClick={() => read({ card: { kind: 'event', id } })}
        />
      )}
    </section>
  );
});
