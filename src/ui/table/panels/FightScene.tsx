import { count, entryOf, type OptionView, type Piece } from '../../../engine/app';
import type { Fight } from '../../../store/recap';
import Portrait from '../../kit/art/Portrait';
import { Dice } from '../../kit/controls/Dice';
import { PieceFace } from '../../kit/pieces/PieceFace';
import { DiceButtons } from '../dock/DiceButtons';
import { isMelee, wordsFor } from './combat-words';
import './fight-scene.css';

interface CornerProps {
  side: 'foes' | 'ours';
  pieces: Piece[];
  role: string;
  hits?: number;
  reels?: boolean;
}

/** For a side that has no piece: an ambusher, or a card that shoots. */
const UNSEEN = { foes: { is: 'zed', icon: 'shambling-zombie' }, ours: { is: '', icon: 'crosshair' } };

function Corner({ side, pieces, role, hits = 0, reels }: CornerProps) {
  const carried = pieces.flatMap(({ rumors }) => rumors.map((id) => entryOf('rumor', id)?.title));
  const names = pieces.map(({ name }) => name).join(' and ');
  return (
    <div className={`corner ${side} ${reels ? 'reels' : ''}`}>
      <div className="corner-figure">
        <Portrait of={pieces[0] ?? UNSEEN[side]} />
        <span className="corner-pieces">
          {pieces.slice(0, 3).map((piece) => (
            <PieceFace key={piece.id} piece={piece} size={42} />
          ))}
        </span>
        {hits > 0 && <strong className="strike">{count(hits, 'Hit')}</strong>}
      </div>
      <p>
        <b>{names.replaceAll('and Zeds', 'and')}</b> {[role, ...carried].filter(Boolean).join(' · ')}
      </p>
    </div>
  );
}

interface FightSceneProps {
  fight: Fight;
  playing?: boolean;
  /** The answers that could change the dice. */
  options: OptionView[];
}

/** The two sides, with the dice between them. The Hits strike only once the result is in. */
export function FightScene({ fight: { combat, pieces, dice, result }, playing, options }: FightSceneProps) {
  const { isBad, bad, good } = wordsFor(combat);
  const gunfire = combat.kind === 'gunfire';
  const lost = result && isBad(result);
  const stance = (attacks: boolean) => (attacks ? 'Attacking' : 'Defending');
  return (
    <div className={`corners ${playing ? 'is-live' : ''}`}>
      <Corner
        side="foes"
        pieces={pieces.filter(({ id }) => combat.foes.includes(id))}
        role={gunfire ? 'The target' : isMelee(combat) ? stance(!combat.attacking) : 'Something in the dark'}
        hits={result?.dealt}
        reels={lost === false}
      />
      <div className="clash">
        {dice && options.length > 0 ? (
          <fieldset className="options" aria-label="Change the roll">
            <DiceButtons dice={dice} options={options} size={64} />
          </fieldset>
        ) : dice ? (
          <Dice dice={dice} size={64} thrown={playing} />
        ) : (
          combat.foes.length > 0 && (
            <p className="versus">
              {!gunfire && <b>{combat.foeStrength}</b>} {gunfire ? 'Strength' : 'vs'} <b>{combat.strength}</b>
            </p>
          )
        )}
        {dice && options.length === 0 && (
          <p className={`verdict-line stencil ${lost ? 'is-bad' : ''}`}>{result && <span>{lost ? bad : good}</span>}</p>
        )}
      </div>
      <Corner
        side="ours"
        pieces={pieces.filter(({ id }) => id === combat.fighter)}
        role={gunfire ? 'Shooting' : stance(combat.attacking)}
        hits={result?.taken}
        reels={lost === true && !gunfire}
      />
    </div>
  );
}
