import { type ChangeEvent, useEffect, useState } from 'react';
import { type Listed, listGames } from '../../../store/saves/library';
import { isOlderCopy } from '../../../store/saves/summary';
import { Icon } from '../../kit/art/Icon';
import { Page } from '../../kit/controls/Page';
import { href } from '../../kit/navigation';
import { useEdition } from '../../modes/common/useStored';
import { BackUp } from './BackUp';
import { GameRow } from './GameRow';
import { importAll, type News } from './import-news';
import LastingNote from './LastingNote';
import { DeleteDialog, RenameDialog } from './ListDialogs';
import { Progress } from './Progress';
import '../../modes/common/saves.css';

const playedOf = (game: Listed) => (game.ok ? game.summary.played : 0);
const latestFirst = (games: Listed[]) => [...games].sort((one, other) => playedOf(other) - playedOf(one));

/** The games, shown as they come in. `edition` lists them afresh. */
function useGames(edition: number) {
  const [list, setList] = useState<{ games: Listed[]; status: 'loading' | 'whole' | 'blocked' }>({
    games: [],
    status: 'loading',
  });
  useEffect(() => {
    let wanted = true;
    const games: Listed[] = [];
    const gather = async () => {
      for await (const game of listGames()) {
        if (!wanted) return;
        if (games.push(game) % 10 === 0 && edition === 0) setList({ games: latestFirst(games), status: 'loading' });
      }
    };
    const finish = (status: 'whole' | 'blocked') => () => wanted && setList({ games: latestFirst(games), status });
    gather().then(finish('whole'), finish('blocked'));
    return () => {
      wanted = false;
    };
  }, [edition]);
  return list;
}

export default function SavesScreen() {
  // A game that could not be stored changes without a word from the store.
  const [changes, setChanges] = useState(0);
  const { games, status } = useGames(useEdition() + changes);
  const [asking, setAsking] = useState<{ to: 'rename' | 'delete'; game: Listed } | null>(null);
  const [news, setNews] = useState<News[]>([]);
  const [progress, setProgress] = useState<number>();
  const summaries = games.flatMap((game) => (game.ok ? game.summary : []));

  function done(problem?: string) {
    setAsking(null);
    setNews(problem ? [{ bad: true, text: problem }] : []);
    setChanges((last) => last + 1);
  }

  async function importFiles({ target }: ChangeEvent<HTMLInputElement>) {
    const files = [...(target.files ?? [])];
    // Picking the same file again must count as a change.
    target.value = '';
    const lines = await importAll(files, setProgress);
    setProgress(undefined);
    done();
    setNews(lines);
  }

  return (
    <Page title="Saved games" className="saves">
      <div className="saves-tools">
        <label className="button import shows-progress">
          <Icon name="save-arrow" size={20} /> Import
          <input type="file" multiple disabled={progress !== undefined} onChange={importFiles} />
          {progress !== undefined && <Progress label="Reading the file" share={progress} />}
        </label>
        <BackUp />
        <a className="button" href={href('record')}>
          <Icon name="laurels-trophy" size={20} /> Record
        </a>
      </div>
      <div role="status" className="saves-news">
        {news.map(({ bad, text }, index) => (
          <p key={index} className={bad ? 'sheet bad' : 'sheet'}>
            {text}
          </p>
        ))}
        {status === 'blocked' && (
          <p className="sheet bad">The browser blocks storage, so saved games cannot be listed.</p>
        )}
      </div>
      {games.length > 0 && <LastingNote />}
      <ul className="games bare" aria-busy={status === 'loading'}>
        {games.map((game) => (
          <GameRow
            key={game.key}
            game={game}
            older={game.ok && isOlderCopy(game.summary, summaries)}
            ask={(to) => setAsking({ to, game })}
          />
        ))}
      </ul>
      {status === 'whole' && games.length === 0 && (
        <div className="sheet empty">
          <Icon name="archive-register" size={64} />
          <p>No games yet. Every game saves itself here, after every action.</p>
          <a className="button primary" href={href('new')}>
            New game
          </a>
        </div>
      )}
      {asking?.to === 'rename' && <RenameDialog game={asking.game} onDone={done} />}
      {asking?.to === 'delete' && <DeleteDialog game={asking.game} onDone={done} />}
    </Page>
  );
}
