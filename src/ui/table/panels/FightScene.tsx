import { count, entryOf, isZed, type OptionView } from '../../../engine/app';
import type { Fight } from '../../../store/recap';
import Portrait from '../../kit/art/Portrait';
import { Dice } from '../../kit/controls/Dice';
import { Figure } from '../../kit/pieces/Figure';
import { DiceButtons } from '../dock/DiceButtons';
import { isMelee, wordsFor } from './combat-words';
import { type Combatant, combatantsOf, lastWords } from './fight-fates';
import './fight-scene.css';

interface CornerProps {
  side: 'foes' | 'ours';
  units: Combatant[];
  role: string;
  hits?: number;
}

/** For a side that has no piece: an ambusher, or a card that shoots. */
const UNSEEN = { foes: { is: 'zed', icon: 'shambling-zombie' }, ours: { is: '', icon: 'crosshair' } };

/** A figure over its Strength, and a pip for each Hit that it can take. */
function Fighter({ piece, struck, fate }: Combatant) {
  const [full, reduced] = piece.hitsPerSide;
  return (
    <div className={`fighter ${fate ? `is-${fate}` : ''}`}>
      <div className="fighter-pose">
        {/* It flinches anew at each Hit. */}
        <svg
          key={piece.hits}
          className={struck ? 'is-struck' : undefined}
          viewBox="-50 -100 100 100"
          aria-hidden="true"
        >
          <Figure piece={piece} size={100} y={0} mirrored={isZed(piece)} />
        </svg>
      </div>
      <span
        className="fighter-base"
        role="img"
        aria-label={`${piece.name}: ${piece.hits} of ${full + reduced} Hits taken`}
      >
        {fate !== 'fallen' && <strong>{piece.strength}</strong>}
        <span style={{ '--pips': Math.max(full, reduced) }}>
          {Array.from({ length: full + reduced }, (_, pip) => (
            <i key={pip} className={pip < piece.hits ? 'is-drained' : undefined} style={{ '--step': pip }} />
          ))}
        </span>
      </span>
    </div>
  );
}

function Corner({ side, units, role, hits = 0 }: CornerProps) {
  const carried = units.flatMap(({ piece }) => piece.rumors.map((id) => entryOf('rumor', id)?.title));
  const names = units.map(({ piece }) => piece.name).join(' and ');
  return (
    <div className={`corner ${side}`}>
      <div className="corner-figure" style={{ '--crowd': units.length }}>
        {units.length === 0 && <Portrait of={UNSEEN[side]} />}
        {units.map((unit) => (
          <Fighter key={unit.piece.id} {...unit} />
        ))}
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
export function FightScene({ fight, playing, options }: FightSceneProps) {
  const { combat, dice, result } = fight;
  const [foes, ours] = [combatantsOf(fight, combat.foes), combatantsOf(fight, [combat.fighter])];
  const last = lastWords(foes, ours[0]);
  const { isBad, bad, good } = wordsFor(combat);
  const gunfire = combat.kind === 'gunfire';
  const lost = result && isBad(result);
  const stance = (attacks: boolean) => (attacks ? 'Attacking' : 'Defending');
  return (
    <div className={`corners ${playing ? 'is-live' : ''}`}>
      <Corner
        side="foes"
        units={foes}
        role={gunfire ? 'The target' : isMelee(combat) ? stance(!combat.attacking) : 'Something in the dark'}
        hits={result?.dealt}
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
          <p className="verdict-line">
            {last.foes && <span className="stencil">{last.foes}</span>}{' '}
            {last.ours && <span className="stencil is-bad">{last.ours}</span>}
            {result && !last.foes && !last.ours && (
              <span className={lost ? 'stencil is-bad' : 'stencil'}>{lost ? bad : good}</span>
            )}
          </p>
        )}
      </div>
      <Corner side="ours" units={ours} role={gunfire ? 'Shooting' : stance(combat.attacking)} hits={result?.taken} />
    </div>
  );
}
