import type { ReactNode } from 'react';
import { count, entryOf, levelTitle } from '../../../engine/app';
import { Modal } from '../../kit/controls/Dialog';
import { RuleLink } from '../../kit/controls/RuleLink';
import type { EndingProps } from '../options';
import { Fates } from './Fates';
import { endingPicture } from './pictures';
import { ScoreTable } from './ScoreTable';
import { TurningPoints } from './TurningPoints';
import './ending.css';

interface EndingPageProps extends EndingProps {
  title: string | undefined;
  /** The id of a Night that has pictures of its own. */
  night?: string | undefined;
  /** The game's own score counts for nothing here, so it is left out. */
  unscored?: boolean;
  /** Beside Victory or Defeat. */
  stars?: ReactNode;
  /** Beside the picture, under the cause. */
  verdict: ReactNode;
  /** Between the picture and the story: what is still to be settled. */
  children?: ReactNode;
  /** Below the story. */
  afterword?: ReactNode;
  /** The one big button. `extra` holds the quiet ones. */
  wayOn: ReactNode;
}

/** The page that ends any game. It covers the table, which is still there behind it. */
export function EndingPage({ ending, view, session: { log }, title, onClose, ...parts }: EndingPageProps) {
  const outcome = ending.outcome === 'won' ? 'Victory' : 'Defeat';
  const houseRules = view.houseRules.map((id) => entryOf('house', id)?.title ?? id);
  const fights = log.filter(({ type }) => type === 'combat-result').length;
  return (
    <Modal className={`ending ${ending.outcome}`} onClose={onClose}>
      {({ heading, close }) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the page scrolls by keyboard
        <div className="ending-page" tabIndex={0}>
          <header>
            <img src={endingPicture(ending, parts.night)} alt="" />
            <div className="verdict-words">
              <div className="verdict-title">
                <h2 id={heading} aria-label={title ? `${outcome}: ${title}` : outcome}>
                  <span className="stencil">{outcome}</span> <bdi>{title}</bdi>
                </h2>
                {parts.stars}
              </div>
              <p className="verdict-cause">
                <b>{ending.cause}</b> <RuleLink rule={ending.rule} />
              </p>
              {parts.verdict}
            </div>
          </header>
          {parts.children && <div className="ending-part">{parts.children}</div>}
          <div className="ending-part ending-story">
            <Fates view={view} />
            <TurningPoints log={log} view={view} ending={ending} />
            <div>
              {!parts.unscored && <ScoreTable lines={ending.lines} score={ending.score} />}
              <p className="ending-facts">
                {levelTitle(view.level)}: {count(view.round, 'round')},{' '}
                {count(fights, 'fight or shot', 'fights and shots')}.
                {houseRules.length > 0 && ` House rules: ${houseRules.join(', ')}.`}
              </p>
            </div>
          </div>
          {parts.afterword && <div className="ending-part">{parts.afterword}</div>}
          <footer>
            <div className="way-on">{parts.wayOn}</div>
            <div className="quiet-ways">
              <button type="button" className="button" onClick={close}>
                See the board
              </button>
              {parts.extra}
            </div>
          </footer>
        </div>
      )}
    </Modal>
  );
}
