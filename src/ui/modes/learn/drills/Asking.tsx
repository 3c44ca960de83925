import { useState } from 'react';
import { isRight, type Question } from '../../../../learn/drills/drill';
import { BigButton } from '../../../kit/controls/BigButton';
import { Dice } from '../../../kit/controls/Dice';
import { DrillBoard } from './DrillBoard';
import { focusOnArrival } from './focus';
import { usePlayOut } from './usePlayOut';
import { Verdict } from './Verdict';

interface AskingProps {
  question: Question;
  onward: string;
  onAnswer(right: boolean): void;
  onNext(): void;
}

/** One question. Its options are picked on the board or in the list, and count once Answer is tapped. */
export function Asking({ question, onward, onAnswer, onNext }: AskingProps) {
  const { given, ask, dice, options, several } = question;
  const [picked, setPicked] = useState<string[]>([]);
  const [judged, setJudged] = useState(false);
  const { view, motion, events, play, rewind, played } = usePlayOut(question);

  const pick = (id: string) =>
    setPicked((now) => (!several ? [id] : now.includes(id) ? now.filter((other) => other !== id) : [...now, id]));

  function answer() {
    setJudged(true);
    play();
    onAnswer(isRight(question, picked));
  }

  return (
    <>
      <section className="drill-panel" aria-label="Question">
        <div className="drill-words">
          <p className="drill-ask" tabIndex={-1} ref={focusOnArrival}>
            {given} {dice && <Dice dice={dice} size={30} />} <b>{ask}</b>
            {several && !judged && <small> Pick all that apply, or none.</small>}
          </p>
          {judged ? (
            <Verdict question={question} picked={picked} events={events} />
          ) : (
            <div className="drill-options">
              {options.map(({ id, label }) => (
                <button
                  key={id}
                  type="button"
                  className="button"
                  aria-pressed={picked.includes(id)}
                  onClick={() => pick(id)}
                >
                  {label}
                </button>
              ))}
            </div>
          )}
        </div>
        <footer>
          {judged ? (
            <BigButton key="next" label={onward} onClick={onNext} />
          ) : (
            <BigButton
              label={several && picked.length === 0 ? 'Answer: none' : 'Answer'}
              disabled={!several && picked.length === 0}
              onClick={answer}
            />
          )}
          {judged && events.length > 0 && (
            <button type="button" className="button" onClick={played ? rewind : play}>
              {played ? 'Rewind' : 'Play it out'}
            </button>
          )}
        </footer>
      </section>
      <DrillBoard {...{ question, view, motion, picked, judged }} onPick={pick} />
    </>
  );
}
