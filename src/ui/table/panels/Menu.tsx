import { type ReactNode, useSyncExternalStore } from 'react';
import { useGame } from '../../../store/game';
import { isAtRisk } from '../../../store/saves';
import { CEREMONIES, type Ceremony, SPEEDS, setQuiet, useSettings } from '../../../store/settings';
import { Choice, Switch } from '../../kit/controls/Choice';
import { Dialog } from '../../kit/controls/Dialog';
import { RuleLink } from '../../kit/controls/RuleLink';
import { capital } from '../../kit/controls/words';
import { href } from '../../kit/navigation';
import { read } from '../../kit/reading';
import { keysOf } from '../browser';
import { Volumes } from '../sound/Volumes';
import { StoryDiscards } from './StoryDiscards';
import './sheets.css';

const PROMPTS: Record<Ceremony, string> = {
  dice: 'Changing a die',
  rerolls: 'Rerolls',
  'saving-rolls': 'Saving rolls',
  'keep-cards': 'Keep cards',
  hits: 'Sharing out Hits and costs',
  foregone: 'Choices that change nothing',
  'free-actions': 'Free Actions',
  'phase-end': 'Ending a phase',
  orders: 'Confirming orders',
};

function watchFullScreen(notify: () => void) {
  document.addEventListener('fullscreenchange', notify);
  return () => document.removeEventListener('fullscreenchange', notify);
}

function FullScreen() {
  const on = useSyncExternalStore(watchFullScreen, () => Boolean(document.fullscreenElement));
  // If the browser refuses, the switch stays as it is.
  const toggle = () => (on ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
  return <Switch label="Full screen" on={on} onChange={toggle} />;
}

export default function Menu({ extra, onLog, onClose }: { extra: ReactNode; onLog(): void; onClose(): void }) {
  const { speed, muted, forecast, asks, letterKeys } = useSettings();
  const seed = useGame((game) => game.session?.setup.seed);
  const saved = useGame((game) => game.saved);
  const view = useGame((game) => game.view);
  const event = view?.event;
  return (
    <Dialog title="Menu" className="menu" onClose={onClose}>
      <Choice
        legend="Speed of events"
        options={SPEEDS}
        value={speed}
        label={(option) => (option === 'step' ? 'Step by tap' : capital(option))}
        onChange={(option) => useSettings.setState({ speed: option })}
      />
      <div className="pairs">
        <Switch label="Sound" on={!muted} onChange={(on) => useSettings.setState({ muted: !on })} />
        {document.fullscreenEnabled && <FullScreen />}
      </div>
      {!muted && <Volumes />}
      <Switch
        label="Forecast"
        note="Warns of who may fall, and of what else may be lost, before you next act."
        on={forecast}
        onChange={(on) => useSettings.setState({ forecast: on })}
      />
      <fieldset className="pairs">
        <legend className="caption">Only ask when it matters</legend>
        {CEREMONIES.map((group) => (
          <Switch
            key={group}
            label={PROMPTS[group]}
            on={!asks.includes(group)}
            onChange={(on) => setQuiet(group, on)}
          />
        ))}
      </fieldset>
      <div className="sheet-buttons">
        {extra}
        {/* On a phone these two may have given way to the board. */}
        <button type="button" className="button" onClick={onLog}>
          Dispatches
        </button>
        {event && (
          <button type="button" className="button" onClick={() => read({ event, phases: view.phases })}>
            Event card
          </button>
        )}
        <StoryDiscards />
        <RuleLink rule="" className="button">
          Rules
        </RuleLink>
        <a className="button" href={href('sandbox/table')}>
          Open in sandbox
        </a>
        <a className="button" href={href('new')}>
          New game
        </a>
        <a className="button" href={href('')}>
          Title screen
        </a>
      </div>
      <Switch label="Single-letter keys" on={letterKeys} onChange={(on) => useSettings.setState({ letterKeys: on })} />
      <ul className="pairs keys bare" aria-label="Keys">
        {keysOf({ letterKeys }).map(({ key, does }) => (
          <li key={key}>
            <kbd>{key}</kbd> {does}
          </li>
        ))}
      </ul>
      {saved && (
        <p className="caption">
          Seed {seed} · {isAtRisk() ? 'not being saved, so export your game' : 'saved after every action'}
        </p>
      )}
    </Dialog>
  );
}
