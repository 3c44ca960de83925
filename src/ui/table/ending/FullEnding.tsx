import { href } from '../../kit/navigation';
import type { EndingProps } from '../options';
import { EndingPage } from './EndingPage';
import { NightChart } from './NightChart';
import { passagesOf } from './passages';

/** The ending of a game with no goal but the dawn. */
export default function FullEnding(props: EndingProps) {
  const { ending, view, session, extra } = props;
  const [town, ...beyond] = passagesOf(ending, view);
  return (
    <EndingPage
      {...props}
      title={ending.outcome === 'won' ? 'You held until dawn' : 'The town has fallen'}
      verdict={<p>{town?.text}</p>}
      afterword={
        <>
          <div className="epilogue">
            {beyond.map(({ heading, text }) => (
              <section key={heading}>
                <h3 className="caption">{heading}</h3>
                <p>{text}</p>
              </section>
            ))}
          </div>
          <NightChart log={session.log} view={view} />
        </>
      }
      wayOn={
        <a className="button big primary" href={href('new')}>
          <span className="big-label">New game</span>
        </a>
      }
      extra={
        <>
          {extra}
          <a className="button" href={href('')}>
            Title screen
          </a>
        </>
      }
    />
  );
}
