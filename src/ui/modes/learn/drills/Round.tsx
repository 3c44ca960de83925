import { useState } from 'react';
import { chanceOf } from '../../../../engine/app';
import { type Drill, questionOf } from '../../../../learn/drills/drill';
import { type Answered, nextUp, QUESTIONS } from '../../../../learn/drills/schedule';
import { recordAnswer, storedDrills } from '../../../../store/drills';
import { href } from '../../../kit/navigation';
import { Asking } from './Asking';
import { Result } from './Result';

function deal(drills: Drill[], answered: Answered[]) {
  const chance = chanceOf(Math.floor(Math.random() * 2 ** 32));
  const { drill, seed } = nextUp(drills, storedDrills().tallies, answered, chance);
  return { drill, number: answered.length + 1, question: questionOf(drill, seed) };
}

/** Ten questions, and then how they went. */
export function Round({ drills }: { drills: Drill[] }) {
  const [answered, setAnswered] = useState<Answered[]>([]);
  const [open, setOpen] = useState<ReturnType<typeof deal> | null>(() => deal(drills, []));

  function again() {
    setAnswered([]);
    setOpen(deal(drills, []));
  }

  if (!open) return <Result answered={answered} onAgain={again} />;
  const { drill, number, question } = open;
  const last = number === QUESTIONS;

  function onAnswer(right: boolean) {
    recordAnswer(drill.id, right);
    setAnswered([...answered, { drill, right }]);
  }

  return (
    <main className="drill">
      <header>
        <a className="button" href={href('drills')}>
          Back
        </a>
        <h1>
          {drill.title}{' '}
          <small className="caption">
            Question {number} of {QUESTIONS}
          </small>
        </h1>
        <span className="drill-pips" aria-hidden="true">
          {Array.from({ length: QUESTIONS }, (_, pip) => (
            <i key={pip} data-right={answered[pip]?.right} />
          ))}
        </span>
      </header>
      <Asking
        key={number}
        question={question}
        onward={last ? 'See the result' : 'Next'}
        onAnswer={onAnswer}
        onNext={() => setOpen(last ? null : deal(drills, answered))}
      />
    </main>
  );
}
