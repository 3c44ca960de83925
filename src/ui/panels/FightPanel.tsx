import { useEffect, useState } from 'react';
import { type Combat, combatTable, entryOf, type OptionView, type Piece, placeName } from '../../engine/app';
import type { Fight } from '../../store/recap';
import { Icon } from '../art/Icon';
import { BOARD, CENTER, pointOf } from '../board/sites';
import { CloseButton } from '../controls/Dialog';
import { percent } from '../controls/words';
import { PieceFace } from '../pieces/PieceFace';
import { usePeeking } from '../table/peeking';
import { isMelee, wordsFor } from './combat-words';
import { FightTable } from './FightTable';
import './fight.css';

const BOTTOM_ROW = 600;
const CLEAR_OF_PANEL = 330;

/** The panel opens away from the fight. */
function sideOf({ space }: Combat): string {
  const { x, y } = pointOf(space);
  const low = y > BOARD.surface ? 'high' : y > BOTTOM_ROW && Math.abs(x - CENTER.x) < CLEAR_OF_PANEL ? 'higher' : '';
  return `${x > CENTER.x ? 'left' : 'right'} ${low}`;
}

function Corner({ side, pieces, role }: { side: 'foes' | 'ours'; pieces: Piece[]; role: string }) {
  const carried = pieces.flatMap(({ rumors }) => rumors.map((id) => entryOf('rumor', id)?.title));
  return (
    <div className={`corner ${side}`}>
      {pieces.slice(0, 3).map((piece) => (
        <PieceFace key={piece.id} piece={piece} size={48} />
      ))}
      <p>
        <b>
          {pieces
            .map(({ name }) => name)
            .join(' and ')
            .replaceAll('and Zeds', 'and')}
        </b>{' '}
        {[role, ...carried].filter(Boolean).join(' · ')}
      </p>
    </div>
  );
}

interface FightPanelProps {
  /** Several when any of several units could fight. */
  fights: Fight[];
  /** The answers on offer, some of which would change the dice. */
  options?: OptionView[];
  /** Its events are being played back. */
  playing?: boolean;
  onClose?(): void;
}

export default function FightPanel({ fights, options = [], playing, onClose }: FightPanelProps) {
  const [picked, pick] = useState(0);
  const folded = usePeeking();
  useEffect(() => () => usePeeking.setState(false), []);
  const fight = fights[picked] ?? fights[0];
  if (!fight) return null;
  const { combat, pieces, dice } = fight;
  const table = combatTable(combat);
  const gunfire = combat.kind === 'gunfire';
  const { name, bad, good } = wordsFor(combat);
  const nameOf = (unit: string | null) => pieces.find(({ id }) => id === unit)?.name;
  const exact = combat.extraDice === 0 ? ` (${Math.round(table.success * 36)} in 36)` : '';
  return (
    <section
      className={`fight ${sideOf(combat)} ${folded ? 'folded' : ''} ${playing ? 'playing' : ''}`}
      aria-label={name}
    >
      <header>
        <Icon name={gunfire ? 'revolver' : 'fist'} size={24} />
        <h2>
          <span className="stencil">{name}</span> at {placeName(combat.space)}
        </h2>
        <button type="button" className="fold" onClick={() => usePeeking.setState(!folded)}>
          {folded ? 'Show the table' : 'See the board'}
        </button>
        {onClose && <CloseButton onClick={onClose} />}
      </header>
      <div className="corners">
        <Corner
          side="foes"
          pieces={pieces.filter(({ id }) => combat.foes.includes(id))}
          role={
            gunfire
              ? 'The target'
              : !isMelee(combat)
                ? 'Something in the dark'
                : combat.attacking
                  ? 'Defending'
                  : 'Attacking'
          }
        />
        {combat.foes.length > 0 && (
          <p className="versus">
            {!gunfire && <b>{combat.foeStrength}</b>} {gunfire ? 'Strength' : 'vs'} <b>{combat.strength}</b>
          </p>
        )}
        <Corner
          side="ours"
          pieces={pieces.filter(({ id }) => id === combat.fighter)}
          role={gunfire ? 'Shooting' : combat.attacking ? 'Attacking' : 'Defending'}
        />
      </div>
      <div className="fight-sheet">
        {fights.length > 1 && (
          <div className="fighters">
            {fights.map((other, index) => (
              <button
                key={other.combat.fighter}
                type="button"
                aria-pressed={other === fight}
                onClick={() => pick(index)}
              >
                With {nameOf(other.combat.fighter)}
              </button>
            ))}
          </div>
        )}
        <FightTable
          combat={combat}
          table={table}
          dice={dice}
          otherDice={options.flatMap((option) => (option.dice ? [option.dice] : []))}
        />
        <p className="chances">
          {table.success < 1 && (
            <span className="bad" style={{ flexGrow: 1 - table.success }}>
              {bad} {percent(1 - table.success)}
            </span>
          )}{' '}
          {table.success > 0 && (
            <span className="good" style={{ flexGrow: table.success }}>
              {good} {percent(table.success)}
              {exact}
            </span>
          )}
        </p>
      </div>
    </section>
  );
}
