import { useMemo } from 'react';
import { useGame } from '../../../store/game';
import { Icon } from '../../kit/art/Icon';
import Portrait from '../../kit/art/Portrait';
import { type Item, reportOf } from './turn-report';
import './turn-report.css';

const ICONS: Partial<Record<Item['rank'], string>> = {
  goal: 'hazard-sign',
  wreck: 'hazard-sign',
  village: 'flame',
  chaos: 'flame',
  outbreak: 'biohazard',
  destroyed: 'death-skull',
};

/** What the Zeds' turn came to. It takes the place of the latest lines until the players give an order. */
export default function TurnReport() {
  const turn = useGame((game) => game.turn);
  const view = useGame(({ frame, view }) => (frame || view?.decision || view?.ending ? null : view));
  const items = useMemo(() => (view ? reportOf(turn, view) : []), [turn, view]);
  if (items.length === 0) return null;
  return (
    <div className="turn-report">
      <p className="caption" aria-hidden="true">
        The Zeds’ turn <span>Open log</span>
      </p>
      <ol className="bare" aria-label="The Zeds’ turn, worst first">
        {items.map(({ rank, title, detail, piece }, index) => (
          <li key={`${index} ${title}`} className={`is-${rank}`} style={{ '--step': index }}>
            {piece ? <Portrait of={piece} /> : <Icon name={ICONS[rank] ?? 'shambling-zombie'} size={36} />}
            <p>
              <b>{title}</b> {detail && <small>{detail}</small>}
            </p>
          </li>
        ))}
      </ol>
    </div>
  );
}
