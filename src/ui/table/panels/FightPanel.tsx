import { useEffect, useState } from 'react';
import { type Combat, combatTable, type Fate, type OptionView, percent, placeName } from '../../../engine/app';
import type { Fight } from '../../../store/recap';
import { Icon } from '../../kit/art/Icon';
import { CloseButton } from '../../kit/controls/Dialog';
import { BOARD, CENTER, pointOf } from '../board/sites';
import { usePeeking } from '../peeking';
import { sayChance, wordsFor } from './combat-words';
import { FightScene } from './FightScene';
import { FightTable, Shifts } from './FightTable';
import './fight.css';

const BOTTOM_ROW = 600;
const CLEAR_OF_PANEL = 330;

/** The panel opens away from the fight. */
function sideOf({ space }: Combat): string {
  const { x, y } = pointOf(space);
  const low = y > BOARD.surface ? 'high' : y > BOTTOM_ROW && Math.abs(x - CENTER.x) < CLEAR_OF_PANEL ? 'higher' : '';
  return `${x > CENTER.x ? 'left' : 'right'} ${low}`;
}

/** A fight, and for one that is still to come a way to find how it may end. */
export type Prospect = Fight & { fate?: () => Fate | null };

function Fates({ fate, combat, pieces }: { fate: Fate } & Pick<Fight, 'combat' | 'pieces'>) {
  const fighter = pieces.find(({ id }) => id === combat.fighter);
  const foes = pieces.filter(({ id }) => combat.foes.includes(id));
  return (
    <p className="fates">
      {foes.length > 0 && (
        <span>
          {foes.length > 1 ? 'All' : foes[0]?.name} destroyed: <b>{sayChance(fate, fate.destroyed)}</b>
        </span>
      )}{' '}
      {fighter && combat.kind !== 'gunfire' && (
        <span className={fate.down > 0 ? 'at-risk' : undefined}>
          {fighter.shortName} down: <b>{sayChance(fate, fate.down)}</b>
        </span>
      )}
    </p>
  );
}

interface FightPanelProps {
  /** Several when any of several units could fight, or be the target. */
  fights: Prospect[];
  /** The answers on offer, some of which would change the dice. */
  options?: OptionView[];
  /** Its events are being played back. */
  playing?: boolean;
  onClose?(): void;
}

export default function FightPanel({ fights, options = [], playing, onClose }: FightPanelProps) {
  const [picked, pick] = useState(0);
  const [whole, showWhole] = useState(false);
  const folded = usePeeking();
  useEffect(() => () => usePeeking.setState(false), []);
  const fight = fights[picked] ?? fights[0];
  if (!fight) return null;
  const { combat, pieces, dice } = fight;
  const table = combatTable(combat);
  const fate = fight.fate?.();
  const gunfire = combat.kind === 'gunfire';
  const { name, bad, good, likely } = wordsFor(combat);
  const nameOf = (unit: string | null) => pieces.find(({ id }) => id === unit)?.name;
  const oneFighter = fights.every((other) => other.combat.fighter === combat.fighter);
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
          {folded ? 'Show the fight' : 'See the board'}
        </button>
        {onClose && <CloseButton onClick={onClose} />}
      </header>
      <FightScene fight={fight} playing={playing} options={folded ? [] : options} />
      <div className="fight-sheet">
        {fights.length > 1 && (
          <div className="fighters">
            {fights.map((other, index) => (
              <button
                key={[other.combat.fighter, ...other.combat.foes].join()}
                type="button"
                aria-pressed={other === fight}
                onClick={() => pick(index)}
              >
                {oneFighter
                  ? `At ${other.combat.foes.map(nameOf).join(' and ')}`
                  : `With ${nameOf(other.combat.fighter)}`}
              </button>
            ))}
          </div>
        )}
        <Shifts combat={combat} table={table} />
        <div className="odds-line">
          <p className="chances">
            {table.success < 1 && (
              <span className="bad" style={{ flexGrow: 1 - table.success }}>
                {bad} {percent(1 - table.success)}
              </span>
            )}{' '}
            {table.success > 0 && (
              <span className="good" style={{ flexGrow: table.success }}>
                {good} {percent(table.success)}
              </span>
            )}
          </p>
          {fate && <Fates fate={fate} combat={combat} pieces={pieces} />}
          <p>{likely(table.meanDealt.toFixed(1), table.meanTaken.toFixed(1))}</p>
          {!playing && (
            <button type="button" className="full-table" aria-expanded={whole} onClick={() => showWhole(!whole)}>
              Full table
            </button>
          )}
        </div>
        {whole && !playing && (
          <FightTable
            combat={combat}
            table={table}
            dice={dice}
            otherDice={options.flatMap((option) => (option.dice ? [option.dice] : []))}
          />
        )}
      </div>
    </section>
  );
}
