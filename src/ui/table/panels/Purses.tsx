import { memo, type ReactNode } from 'react';
import type { Purse, View } from '../../../engine/app';
import { handOver } from '../../../store/game';
import { Icon } from '../../kit/art/Icon';
import { PLAYERS } from '../../kit/pieces/players';
import { askedSeats } from '../situation';
import { Explain } from '../terms/Explain';

const MOST_COINS = 6;

interface CoinsProps {
  /** What it means, which goes before the rulebook's name for it. */
  plain?: string;
  name: string;
  icon: string;
  left: number;
  spending: number;
  children: ReactNode;
}

function Coins({ plain, name, icon, left, spending, children }: CoinsProps) {
  const coins = Array.from({ length: Math.min(left, MOST_COINS) }, (_, coin) => coin);
  return (
    <div>
      <p className="caption">
        {plain && <b>{plain} </b>}
        {name}: {left}
      </p>
      <div className={left > 3 ? 'coins many' : 'coins'} aria-hidden="true">
        {coins.map((coin) => (
          <i key={coin} className={coin >= coins.length - spending ? 'spending' : undefined}>
            <Icon name={icon} size={20} />
          </i>
        ))}
        {left === 0 && <i className="spent">✓</i>}
      </div>
      {children}
    </div>
  );
}

interface PursesProps {
  view: View;
  names: string[];
  actor: number;
  /** What the order being previewed would spend. */
  spending?: Purse[];
}

/** The Action track and each player's Action. With several players, a tap on a name hands over. */
export const Purses = memo(function Purses({ view, names, actor, spending = [] }: PursesProps) {
  const from = (kind: Purse['kind']) => spending.filter((purse) => purse.kind === kind).length;
  const asked = askedSeats(view);
  const solo = names.length === 1;
  // With several players the seats are buttons, so it covers only the coins.
  const explain = <Explain topic="Actions" />;
  return (
    <section className={solo ? 'purses' : 'purses hotseat'} aria-label="Actions">
      {view.phase === 'prfn' ? (
        <Coins name="Movements" icon="run" left={view.refugeeMoves} spending={from('refugee-move')}>
          {!solo && explain}
        </Coins>
      ) : (
        <Coins
          plain={solo ? 'Card’s' : 'Shared'}
          name="Event Actions"
          icon="power-lightning"
          left={view.eventActions}
          spending={from('event')}
        >
          {!solo && explain}
        </Coins>
      )}
      <div>
        <p className="caption">
          {solo ? (
            <>
              <b>Your own </b>Player Action
            </>
          ) : (
            'One Action each · tap to hand over'
          )}
        </p>
        <div className="player-actions">
          {names.map((name, seat) => {
            const ready = view.playerActions[seat];
            const goes = spending.some((purse) => purse.kind === 'player' && purse.player === seat);
            const className = `seat ${ready ? '' : 'spent'} ${goes ? 'spending' : ''} ${asked.includes(seat) ? 'asked' : ''}`;
            const mark = ready ? <Icon name="power-lightning" size={16} /> : '✓';
            const { color, symbol } = PLAYERS[seat] ?? PLAYERS[0];
            return solo ? (
              <p key={symbol} className={className}>
                {mark} {ready ? 'Ready' : 'None'}
              </p>
            ) : (
              <button
                key={symbol}
                type="button"
                className={className}
                style={{ '--seat': color }}
                aria-pressed={seat === actor}
                onClick={() => handOver(seat)}
              >
                <span aria-hidden="true">
                  {symbol} {mark}
                </span>
                <bdi>{name}</bdi>
                <span className="unseen">
                  , Player Action {ready ? 'ready' : 'spent'}
                  {asked.includes(seat) && ', asked about their Hero'}
                </span>
              </button>
            );
          })}
        </div>
      </div>
      {solo && explain}
    </section>
  );
});
