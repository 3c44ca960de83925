import { useCallback } from 'react';
import { entryOf, levelTitle, type Setup } from '../../../engine/app';
import { LESSONS } from '../../../learn/lessons/all-lessons';
import type { Lesson } from '../../../learn/lessons/lesson';
import { startGame } from '../../../store/game';
import { nightById, nightName } from '../../../store/modes/night';
import { finishLesson } from '../../../store/progress';
import { randomSeed } from '../../../store/session';
import { go, href } from '../../kit/navigation';
import { Table } from '../../table/Table';
import { nightAddress } from '../nights/address';
import { Needs, useChallenge } from './Challenge';
import { Band, type CardHead, CoachCard, Prose } from './CoachCard';
import { CoachedTable } from './CoachedTable';
import { useSteps } from './useSteps';

function PlayGame({ setup }: { setup: Setup }) {
  const { level, length = 'standard', houseRules = [] } = setup;
  function start() {
    startGame({ ...setup, seed: randomSeed() }, []);
    go('game');
  }
  return (
    <button type="button" className="button coach-night" data-coach="game" onClick={start}>
      Play {levelTitle(level)}{' '}
      <small>
        {[`A real game: ${length}, solo`, ...houseRules.map((id) => entryOf('house', id)?.title)].join(', ')}
      </small>
    </button>
  );
}

function Finished({ lesson, head }: { lesson: Lesson; head: CardHead }) {
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  const night = lesson.night && nightById(lesson.night);
  const onward = (
    <a className="button primary" data-coach="onward" href={href(next ? `lessons/${next.id}` : 'nights')}>
      {next ? 'Next lesson' : 'Play the Nights'}
    </a>
  );
  return (
    <CoachCard head={head} title="Lesson complete" buttons={onward}>
      <Prose text={lesson.task.learned} />
      {night && (
        <a className="button coach-night" data-coach="night" href={href(nightAddress(night.id))}>
          Play {nightName(night)} <small>{night.idea}</small>
        </a>
      )}
      {lesson.game && <PlayGame setup={lesson.game} />}
      <Band icon="check-mark" tone="met">
        {next ? `Next: ${next.title}` : 'That was the last lesson.'}
      </Band>
    </CoachCard>
  );
}

function TaskTable({ lesson, head, onBack }: { lesson: Lesson; head: CardHead; onBack(): void }) {
  const { scene, goal, say, missed } = lesson.task;
  const finish = useCallback(() => finishLesson(lesson.id), [lesson]);
  const { state, verdict, needs, table, restart } = useChallenge(scene, goal, 'The lesson is complete.', finish);
  if (!state) return null;
  const buttons = (
    <>
      <button type="button" className="button" onClick={onBack}>
        Back
      </button>
      <button type="button" className={verdict === 'missed' ? 'button primary' : 'button'} onClick={restart}>
        Try again
      </button>
    </>
  );
  const panel =
    verdict === 'met' ? (
      <Finished lesson={lesson} head={head} />
    ) : (
      <CoachCard head={head} title={verdict === 'missed' ? 'Not this time' : 'On your own'} buttons={buttons}>
        <Prose text={verdict === 'missed' ? missed : say} />
        <Needs goal={goal} needs={needs} />
      </CoachCard>
    );
  return <Table {...table} panel={panel} />;
}

export function LessonTable({ lesson }: { lesson: Lesson }) {
  const [index, goTo] = useSteps(lesson);
  if (index === null) return null;
  const [step, of] = [lesson.steps[index], lesson.steps.length + 1];
  const head: CardHead = {
    caption: `Lesson ${LESSONS.indexOf(lesson) + 1} · ${lesson.title}`,
    meter: { filled: index + 1, of, label: `Step ${index + 1} of ${of}` },
    leave: 'lessons',
  };
  const back = () => goTo(index - 1);
  if (!step) return <TaskTable lesson={lesson} head={head} onBack={back} />;
  return <CoachedTable step={step} head={head} onBack={index > 0 ? back : undefined} onNext={() => goTo(index + 1)} />;
}
