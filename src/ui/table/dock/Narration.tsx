import { type Frame, phaseTitle } from '../../../engine/app';
import { showNext, skipPlayback, useGame } from '../../../store/game';
import { useSettings } from '../../../store/settings';
import { Dice } from '../../kit/controls/Dice';
import { Sentence } from '../Sentence';

/** Tells the event being shown. */
export function Narration({ frame: { event, view } }: { frame: Frame }) {
  const stepping = useSettings((settings) => settings.speed === 'step');
  const left = useGame((game) => game.queue.length);
  const inScene = useGame(({ recap }) => recap.fighting && recap.fight?.dice === recap.roll?.dice);
  return (
    <div className="dock-row">
      {'dice' in event && !inScene && !event.drama && <Dice dice={event.dice} size={50} thrown />}
      <div className="dock-text">
        <span className="caption">{view.round === 0 ? 'Setup' : phaseTitle(view.phase)}</span>
        <p className="telling">
          <Sentence text={event.text} mentions={event.mentions} />
        </p>
      </div>
      <button
        type="button"
        className={stepping ? 'button tool primary' : 'button tool'}
        data-lead
        data-repeats
        onClick={showNext}
      >
        Next
      </button>
      <button type="button" className="button tool" data-control="skip" onClick={skipPlayback}>
        Skip all {left > 0 && <small aria-hidden="true">{left} to go</small>}
      </button>
    </div>
  );
}
