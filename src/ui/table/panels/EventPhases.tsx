import type { ReactNode } from 'react';
import { ACTIVATION_NAMES, type Activation, count, type EventFace, type Phase } from '../../../engine/app';
import { Icon } from '../../kit/art/Icon';

/** A track shows its icon. What is no single track has a short word instead. */
const TRACK_SIGNS: Record<Activation, { icon: string } | { word: string }> = {
  forest: { icon: 'pine-tree' },
  mountain: { icon: 'peaks' },
  highway: { icon: 'road' },
  suburbs: { icon: 'house' },
  tunnel: { icon: 'cave-entrance' },
  all: { word: 'All' },
  story: { word: 'Story' },
  other: { word: 'Other' },
  'fewest-zeds': { word: 'Fewest' },
  'start-spaces': { word: 'Starts' },
};

export function TrackChip({ track }: { track: Activation }) {
  const sign = TRACK_SIGNS[track];
  return <i className={`track-chip is-${track}`}>{'icon' in sign ? <Icon name={sign.icon} size={18} /> : sign.word}</i>;
}

/** What an Event card says about each phase that this game has. */
export function phaseSigns({ refugeeMoves, outbreak, eat, zeds, actions, skips }: EventFace, phases: Phase[]) {
  const die = <Icon name="rolling-dices" size={18} />;
  const meal = eat === 'die' ? 'Roll' : eat === 0 ? 'Nothing' : count(eat, 'Supply', 'Supplies');
  const tracks = zeds.map((track) => ACTIVATION_NAMES[track]).join(', ');
  const chips = zeds.map((track, index) => <TrackChip key={index} track={track} />);
  // biome-ignore format: one phase to a line
  const signs: [phase: Phase, icon: string, name: string, value: string, mark: ReactNode][] = [
    ['prfn', 'run', 'Refugee Movements', `${refugeeMoves}`, refugeeMoves],
    ['infection', 'biohazard', 'Outbreak check', outbreak ? 'Roll' : 'None', outbreak && die],
    ['eat', 'knife-fork', 'Eat', meal, eat === 'die' ? die : eat],
    ['zeds', 'raise-zombie', 'Zeds', tracks || 'None', tracks && chips],
    ['action', 'power-lightning', 'Actions', `${actions}`, actions],
  ];
  return signs
    .filter(([phase]) => phases.includes(phase))
    .map(([phase, icon, name, value, mark]) => {
      const skipped = skips.includes(phase);
      return { phase, icon, name, value: skipped ? 'Skipped' : value, mark: (!skipped && mark) || null };
    });
}

/** The card's phases as a row of icons, with the current one lit. */
export function EventPhases({ event, phases, now }: { event: EventFace; phases: Phase[]; now?: Phase }) {
  return (
    <ul className="event-phases bare">
      {phaseSigns(event, phases).map(({ phase, icon, name, value, mark }) => (
        <li key={phase} className={mark ? `is-${phase}` : 'idle'} aria-current={phase === now ? 'step' : undefined}>
          <Icon name={icon} size={20} />
          <span className="event-words">{`${name}: ${value}`}</span>
          <b aria-hidden="true">{mark ?? '–'}</b>
        </li>
      ))}
    </ul>
  );
}
