import { useMemo, useState } from 'react';
import { viewOf } from '../../../../engine/app';
import { isRight, type Question } from '../../../../learn/drills/drill';
import { TEMPO } from '../../../../store/pacing';
import { useSettings } from '../../../../store/settings';
import { BigButton } from '../../../kit/controls/BigButton';
import { Dice } from '../../../kit/controls/Dice';
import { DrillBoard } from './DrillBoard';
import { focusOnArrival } from './focus';
import { scenesOf } from './scenes';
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
  const tempo = useSettings(({ speed }) => TEMPO[speed]);
  const position = useMemo(() => ({ view: viewOf(question.state), ms: 0 }), [question]);
  const scenes = useMemo(() => (judged ? scenesOf(question, picked, tempo) : []), [judged, question, picked, tempo]);
  const { scene, play, rewind, played } = usePlayOut(position, scenes);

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
            <Verdict question={question} picked={picked} />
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
          {judged && (question.actions.length > 0 || !isRight(question, picked)) && (
            <button type="button" className="button" onClick={played ? rewind : play}>
              {played ? 'Rewind' : 'Play it out'}
            </button>
          )}
        </footer>
      </section>
      <DrillBoard {...{ question, scene, picked, judged }} onPick={pick} />
    </>
  );
}
