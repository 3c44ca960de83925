import { memo } from 'react';
import { levelTitle, viewOf } from '../../engine/app';
import { nightName, nightOf } from '../../store/nights';
import { gameAt, type Listed } from '../../store/saves/library';
import { loadSession } from '../../store/saves/load';
import { titleOf } from '../../store/saves/title';
import type { Save } from '../../store/saves/write';
import { Icon } from '../art/Icon';
import { levelMark } from '../controls/levels';
import { roman, untilDawn } from '../controls/words';
import { href } from '../navigation';
import { download, fileNameOf } from './download';
import { resume } from './resume';
import { dateAndTime, levelAndLength } from './words';

async function exportStored(key: string) {
  const game = await gameAt(key);
  if (game) download(game.ok ? fileNameOf(game.save) : `damaged game ${key}`, game.text);
}

/** Remembered, since a long list is drawn again as each batch of games comes in. */
const About = memo(function About({ save, stored }: { save: Save; stored: boolean }) {
  const { setup, state, names, rewound, fromPosition } = save.session;
  const view = viewOf(state);
  const { ending } = view;
  const night = nightOf(state);
  const tags = [
    !stored && 'Not saved',
    view.houseRules.length > 0 && 'House rules',
    rewound && 'Rewound',
    night ? !save.name.includes(night.title) && nightName(night) : fromPosition && 'From a position',
  ].filter((tag) => tag !== false);
  return (
    <>
      <span className={`seal stencil ${ending?.outcome ?? ''}`} aria-hidden="true">
        {roman(view.level) || <small>{levelMark(view.level)}</small>}
      </span>
      <div className="game-about">
        <h2>
          <bdi>{titleOf(save)}</bdi>
        </h2>
        <p>
          {state.world.mission ? levelTitle(view.level) : levelAndLength(setup)} · Round {view.round} ·{' '}
          {ending ? (
            <b className={ending.outcome}>
              {ending.outcome === 'won' ? 'Won' : 'Lost'}, score {ending.score}
            </b>
          ) : (
            untilDawn(view)
          )}
        </p>
        <p className="aside">
          {names.length === 1 ? 'Solo' : names.map((name) => `\u2068${name}\u2069`).join(', ')} ·{' '}
          {dateAndTime(save.played)}{' '}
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

export function GameRow({ game, ask }: { game: Listed; ask(to: 'rename' | 'delete'): void }) {
  const { key } = game;
  return (
    <li className="sheet game-row">
      {game.ok ? (
        <About save={game.save} stored={game.stored} />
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
              {game.save.session.state.world.ending ? 'Open' : 'Continue'}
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
