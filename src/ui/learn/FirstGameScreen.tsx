import { useState } from 'react';
import { createGame, entryOf, viewOf } from '../../engine/app';
import { FIRST_GAME } from '../../learn/first-game/setup';
import { startGame } from '../../store/game';
import { forgetTips } from '../../store/progress';
import { useSettings } from '../../store/settings';
import { BigButton } from '../controls/BigButton';
import { Switch } from '../controls/Choice';
import { Page } from '../controls/Page';
import { go, href } from '../navigation';
import { PieceFace } from '../pieces/PieceFace';
import './lists.css';

export default function FirstGameScreen() {
  const [{ night, pieces, houseRules }] = useState(() => viewOf(createGame(FIRST_GAME)));
  const [tips, setTips] = useState(true);
  function start() {
    forgetTips();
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
        <Switch label="Show a tip the first time each thing happens" on={tips} onChange={setTips} />
        <p className="shelf-onward">
          <BigButton label="Start game" note="Saved as you go" onClick={start} />
          <a className="button" href={href('lessons')}>
            Take a lesson first
          </a>
        </p>
      </section>
    </Page>
  );
}
