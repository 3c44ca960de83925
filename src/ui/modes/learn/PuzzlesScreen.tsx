import { PUZZLES } from '../../../learn/puzzles/all-puzzles';
import { GRADES } from '../../../learn/puzzles/puzzle';
import { useProgress } from '../../../store/progress';
import { Page } from '../../kit/controls/Page';
import { capital } from '../../kit/controls/words';
import type { ScreenProps } from '../../kit/navigation';
import { PuzzleTable } from './PuzzleTable';
import { Tile } from './Tile';

export default function PuzzlesScreen({ rest }: ScreenProps) {
  const solved = useProgress((progress) => progress.puzzlesSolved);
  const open = PUZZLES.find(({ id }) => id === rest);
  if (open) return <PuzzleTable key={open.id} puzzle={open} />;
  const left = PUZZLES.filter(({ id }) => !solved.includes(id));
  return (
    <Page title="Puzzles" back="learn">
      <p className="shelf-intro">
        A position, a goal and dice that you can see coming. Any way that meets the goal wins.
      </p>
      <div className="shelves">
        {GRADES.map((grade) => {
          const puzzles = PUZZLES.filter((puzzle) => puzzle.grade === grade);
          return (
            <section key={grade} className="sheet shelf" aria-label={capital(grade)}>
              <header>
                <h2 className="stencil">{grade}</h2>
                <p className="caption">
                  {puzzles.filter((puzzle) => !left.includes(puzzle)).length} of {puzzles.length}
                </p>
              </header>
              <ol className="bare">
                {puzzles.map((puzzle) => (
                  <Tile
                    key={puzzle.id}
                    to={`puzzles/${puzzle.id}`}
                    number={PUZZLES.indexOf(puzzle) + 1}
                    title={puzzle.title}
                    note={puzzle.goal.needs.map(({ say }) => say).join(' · ')}
                    done={!left.includes(puzzle)}
                    lit={puzzle === left[0]}
                  />
                ))}
              </ol>
            </section>
          );
        })}
      </div>
    </Page>
  );
}
