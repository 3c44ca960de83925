import { memo } from 'react';
import { levelName, levelTitle } from '../../../engine/app';
import { modeOf } from '../../../store/modes/all-modes';
import { gameAt, gameText, type Listed } from '../../../store/saves/library';
import { loadSession } from '../../../store/saves/load';
import type { Summary } from '../../../store/saves/summary';
import { listedTitle } from '../../../store/saves/title';
import { Icon } from '../../kit/art/Icon';
import { levelMark } from '../../kit/controls/levels';
import { roman, untilDawn } from '../../kit/controls/words';
import { href } from '../../kit/navigation';
import { download, fileNameOf } from '../../modes/common/download';
import { resume } from '../../modes/common/resume';
import { dateAndTime, levelAndLength } from '../../modes/common/words';

async function exportStored(key: string) {
  const [game, text] = [await gameAt(key), await gameText(key)];
  if (game)
    download(game.ok ? fileNameOf(listedTitle(game.summary), game.summary.round) : `damaged game ${key}`, text ?? '');
}

/** Remembered, since a long list is drawn again as each batch of games comes in. */
const About = memo(function About({ summary, stored, older }: { summary: Summary; stored: boolean; older: boolean }) {
  const { name, played, setup, names, rewound, origin, level, round, ending, hasGoals } = summary;
  const title = modeOf(origin).title(origin);
  const tags = [
    !stored && 'Not saved',
    older && 'Older copy',
    summary.houseRules && 'House rules',
    rewound && 'Rewound',
    // A game with a name of its own still says what it is.
    !!name && !name.includes(title) && title !== levelName(level) && title,
  ].filter((tag) => tag !== false);
  return (
    <>
      <span className={`seal stencil ${ending?.outcome ?? ''}`} aria-hidden="true">
        {roman(level) || <small>{levelMark(level)}</small>}
      </span>
      <div className="game-about">
        <h2>
          <bdi>{listedTitle(summary)}</bdi>
        </h2>
        <p>
          {hasGoals ? levelTitle(level) : levelAndLength(setup)} · Round {round} ·{' '}
          {ending ? (
            <b className={ending.outcome}>
              {ending.outcome === 'won' ? 'Won' : 'Lost'}, score {ending.score}
            </b>
          ) : (
            untilDawn(summary)
          )}
        </p>
        <p className="aside">
          {names.length === 1 ? 'Solo' : names.map((name) => `\u2068${name}\u2069`).join(', ')} · {dateAndTime(played)}{' '}
          {tags.map((tag) => (
            <span key={tag} className="game-tag">
              {tag}
            </span>
          ))}
        </p>
      </div>
    </>
  );
});

export function GameRow({ game, older, ask }: { game: Listed; older: boolean; ask(to: 'rename' | 'delete'): void }) {
  const { key } = game;
  return (
    <li className="sheet game-row">
      {game.ok ? (
        <About summary={game.summary} older={older} stored={game.stored} />
      ) : (
        <>
          <span className="seal lost">
            <Icon name="hazard-sign" size={30} />
          </span>
          <div className="game-about">
            <h2>A game that cannot be opened</h2>
            <p>{game.problem}</p>
          </div>
        </>
      )}
      <div className="game-tools">
        {game.ok && (
          <>
            <button type="button" className="button primary" onClick={() => resume(loadSession(key))}>
              {game.summary.ending ? 'Open' : 'Continue'}
            </button>
            <a className="button" href={href(`replay/${key}`)}>
              Replay
            </a>
            <button type="button" className="button" onClick={() => ask('rename')}>
              Rename
            </button>
          </>
        )}
        <button type="button" className="button" onClick={() => exportStored(key)}>
          Export
        </button>
        <button type="button" className="button" onClick={() => ask('delete')}>
          Delete
        </button>
      </div>
    </li>
  );
}
