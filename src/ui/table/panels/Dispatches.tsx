import { lazy, memo, Suspense } from 'react';
import { useGame } from '../../../store/game';
import { isNews, isSetupDetail, type LogLine } from '../../../store/log';
import { Sentence } from '../Sentence';

const TurnReport = lazy(() => import('./TurnReport'));

interface LogProps {
  log: LogLine[];
  /** How many of its lines the table has shown so far. */
  shown: number;
}

const between = (log: LogLine[], from: number, to: number) =>
  log.slice(from, to).map((line, offset) => ({ line, index: from + offset }));

/** The latest lines of the log, or the report of the Zeds' turn. A tap opens all of it. */
export const Dispatches = memo(function Dispatches({ log, shown, onOpen }: LogProps & { onOpen(): void }) {
  const latest = between(log, Math.max(0, shown - 20), shown).filter(
    ({ line }) => isNews(line) && !isSetupDetail(line),
  );
  return (
    <section className="dispatches" aria-label="Dispatches">
      <Suspense>
        <TurnReport />
      </Suspense>
      <p className="caption" aria-hidden="true">
        Dispatches <span>Open log</span>
      </p>
      <ol className="bare" aria-hidden="true">
        {latest.length === 0 && <li>Nothing to report yet.</li>}
        {latest.reverse().map(({ line, index }) => (
          <li key={index}>
            <Sentence text={line.text} mentions={line.mentions} />
          </li>
        ))}
      </ol>
      <button type="button" className="cover" aria-label="Open log" onClick={onOpen} />
    </section>
  );
});

/** Reads out each event as it is shown. */
export function Announcer({ log, shown }: LogProps) {
  const from = useGame((game) => game.newsFrom);
  const opening = useGame((game) => game.opening);
  return (
    <div className="unseen" role="log" aria-label="What just happened">
      {opening && <p>{opening}</p>}
      {between(log, from, shown).map(({ line, index }) => (
        <p key={index}>{line.text}</p>
      ))}
    </div>
  );
}
