import { LESSONS } from '../../../learn/lessons/all-lessons';
import { COURSES } from '../../../learn/lessons/lesson';
import { stepOf, useProgress } from '../../../store/progress';
import { Icon } from '../../kit/art/Icon';
import { Page } from '../../kit/controls/Page';
import { href, type ScreenProps } from '../../kit/navigation';
import { LessonTable } from './LessonTable';
import { Tile } from './Tile';

function Course({ course: { id, title, summary, icon } }: { course: (typeof COURSES)[number] }) {
  const progress = useProgress();
  const lessons = LESSONS.filter(({ course }) => course === id);
  const left = lessons.filter((lesson) => !progress.lessonsDone.includes(lesson.id));
  return (
    <section className={`sheet shelf course-${id}`} aria-label={title}>
      <header>
        <Icon name={icon} size={36} />
        <h2 className="stencil">{title}</h2>
        <p className="caption">
          {lessons.length - left.length} of {lessons.length}
        </p>
      </header>
      <p>{summary}</p>
      <ol className="bare">
        {lessons.map((lesson) => {
          const step = stepOf(progress, lesson.id);
          return (
            <Tile
              key={lesson.id}
              to={`lessons/${lesson.id}`}
              number={LESSONS.indexOf(lesson) + 1}
              title={lesson.title}
              note={step ? `Go on from step ${step + 1}` : lesson.summary}
              done={!left.includes(lesson)}
              lit={lesson === left[0]}
            />
          );
        })}
      </ol>
    </section>
  );
}

export default function LessonsScreen({ rest }: ScreenProps) {
  const lesson = LESSONS.find(({ id }) => id === rest);
  if (lesson) return <LessonTable key={lesson.id} lesson={lesson} />;
  return (
    <Page title="Lessons" back="learn">
      <p className="shelf-intro">
        Two or three minutes each, on the real table. Start at the top if the game is new to you.
      </p>
      <div className="shelves">
        {COURSES.map((course) => (
          <Course key={course.id} course={course} />
        ))}
      </div>
      <p className="shelf-onward">
        <a className="button" href={href('nights')}>
          Play the Nights
        </a>
        <a className="button" href={href('puzzles')}>
          Try the puzzles
        </a>
      </p>
    </Page>
  );
}
