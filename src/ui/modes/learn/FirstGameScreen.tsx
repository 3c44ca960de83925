import { useState } from 'react';
import { count, createGame, entryOf, viewOf } from '../../../engine/app';
import { FIRST_GAME } from '../../../learn/first-game/setup';
import { startGame } from '../../../store/game';
import { forgetTips, useProgress } from '../../../store/progress';
import { useSettings } from '../../../store/settings';
import { startsWithTips } from '../../../store/tips';
import { BigButton } from '../../kit/controls/BigButton';
import { Switch } from '../../kit/controls/Choice';
import { Page } from '../../kit/controls/Page';
import { go, href } from '../../kit/navigation';
import { PieceFace } from '../../kit/pieces/PieceFace';
import ContinueFirstGame from './ContinueFirstGame';
import './lists.css';

export default function FirstGameScreen() {
  const [{ night, pieces, houseRules }] = useState(() => viewOf(createGame(FIRST_GAME)));
  const [tips, setTips] = useState(startsWithTips);
  const read = useProgress(({ tipsSeen }) => tipsSeen.length);
  function start() {
    useSettings.setState({ tips });
    startGame(FIRST_GAME);
    go('game');
  }
  return (
    <Page title="A first game">
      <section className="sheet first-game">
        <p>
          The dead are walking on Farmingdale. Keep them out of Town Center for {night.length} rounds, with two trains,
          a few rumors and these Heroes. It is a short game at Level II, on a night that is known to be winnable.
        </p>
        <ul className="bare heroes" aria-label="Heroes">
          {pieces
            .filter(({ role }) => role === 'hero')
            .map((piece) => (
              <li key={piece.id}>
                <PieceFace piece={piece} size={52} /> {piece.name}
              </li>
            ))}
        </ul>
        <ul className="bare" aria-label="House rules">
          <li className="caption">Two house rules of ours make it gentler</li>
          {houseRules.map((id) => (
            <li key={id}>
              <b>{entryOf('house', id)?.title}.</b> {entryOf('house', id)?.summary}
            </li>
          ))}
        </ul>
        <Switch label="Show a tip before each new thing happens" on={tips} onChange={setTips} />
        {tips && read > 0 && (
          <button type="button" className="button" onClick={forgetTips}>
            Bring back the {count(read, 'tip')} that you have read
          </button>
        )}
        <p className="shelf-onward">
          <ContinueFirstGame />
          <BigButton label="Start game" note="Saved as you go" onClick={start} />
          <a className="button" href={href('lessons')}>
            Take a lesson first
          </a>
        </p>
      </section>
    </Page>
  );
}
