import { ACTIVATION_NAMES, type EventFace, type Phase } from '../../../engine/app';
import { useGame } from '../../../store/game';
import EventScene from '../../kit/art/EventScene';
import { Icon } from '../../kit/art/Icon';
import { Dialog } from '../../kit/controls/Dialog';
import { read } from '../../kit/reading';
import { phaseSigns, TrackChip } from '../../table/panels/EventPhases';
import Reader from './Reader';
import { phaseMeaning } from './topics';
import './event-sheet.css';

/** The Event card on the table, opened: it also says what each of its icons means. */
export default function EventSheet({ event, phases }: { event: EventFace; phases: Phase[] }) {
  const view = useGame((game) => game.view);
  const signs = phaseSigns(event, phases);
  const key = (
    <ul className="event-key bare">
      {signs.map(({ phase, icon, name, value }) => (
        <li key={phase}>
          <Icon name={icon} size={26} />
          <div>
            <b>{`${name}: ${value}`}</b> {phaseMeaning(phase, view ?? { lacks: [] })}
            {phase === 'zeds' && (
              <div className="event-tracks" aria-hidden="true">
                {[...new Set(event.zeds)].map((track) => (
                  <span key={track}>
                    <TrackChip track={track} /> {ACTIVATION_NAMES[track]}
                  </span>
                ))}
              </div>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
  if (event.id) {
    return (
      <Reader subject={{ card: { kind: 'event', id: event.id } }} told={signs.map(({ name }) => name)}>
        {key}
      </Reader>
    );
  }
  return (
    <Dialog title={event.title} className="paper" onClose={() => read(null)}>
      <EventScene id={null} />
      <p>{event.summary}</p>
      {key}
    </Dialog>
  );
}
