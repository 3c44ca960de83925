import { useState } from 'react';
import { type Bout, combatTable, percent, total } from '../../../../engine/app';
import { readRow } from '../../../../learn/companion/reading';
import { Choice } from '../../../kit/controls/Choice';
import { withSign } from '../../../kit/controls/words';
import { wordsFor } from '../../../table/panels/combat-words';
import { PageLink } from '../../rulebook/PageLink';

const NOT_ROLLED = -1;

/** The column and why, and what the player's own roll does in it. */
export function Verdict({ bout }: { bout: Bout }) {
  const [rolled, setRolled] = useState(NOT_ROLLED);
  const { combat } = bout;
  const { strength, foeStrength, startColumn, column, shifts, results } = combat;
  const { columns, rows, success } = combatTable(combat);
  const words = wordsFor(combat);
  const isShot = combat.kind === 'gunfire';
  const name = (index: number) => `${isShot ? 'Column ' : ''}${columns[index]}`;
  return (
    <section className="read-off" aria-label="Result">
      <div role="status">
        <h2>
          {name(column)}{' '}
          <small>
            {percent(success)} {words.chance}
          </small>
        </h2>
        <p>
          <PageLink to={isShot ? 'action.shoot' : 'fight.attack'}>
            {isShot ? `Strength ${strength}` : `${strength} against ${foeStrength}`}
          </PageLink>
          : {name(startColumn)}.{' '}
          {shifts.map(({ rule, name, by }) => (
            <span key={name}>
              <PageLink to={rule}>{name}</PageLink>
              {by !== 0 && ` ${withSign(by)}`}.{' '}
            </span>
          ))}
          {startColumn + total(shifts.map(({ by }) => by)) !== column && 'The table ends here.'}
        </p>
      </div>
      <Choice
        legend={`Your roll · ${words.counts}`}
        options={rows.map((_, row) => row)}
        value={rolled}
        onChange={setRolled}
        label={(row) => (
          <>
            {rows[row]?.label} <small>{results[row] && words.cell(results[row])}</small>
          </>
        )}
      />
      <p role="status" className="reading">
        {rolled === NOT_ROLLED ? 'Roll two dice, and pick their total.' : readRow(bout, rolled)}
      </p>
    </section>
  );
}
