import type { Combat, CombatTable } from '../../../engine/app';
import { percent } from '../../../engine/app';
import { RuleLink } from '../../kit/controls/RuleLink';
import { withSign } from '../../kit/controls/words';
import { isMelee, wordsFor } from './combat-words';

/** The two highest dice count. */
const totalOf = (dice: number[]) =>
  [...dice]
    .sort((a, b) => b - a)
    .slice(0, 2)
    .reduce((sum, die) => sum + die, 0);

export function Shifts({ combat, table }: { combat: Combat; table: CombatTable }) {
  const { shifts, startColumn, column, kind, strength, foeStrength, extraDice } = combat;
  return (
    <div className="shifts">
      <span>
        {isMelee(combat)
          ? `${foeStrength} against ${strength}`
          : kind === 'gunfire'
            ? `Strength ${strength}`
            : 'An ambush'}{' '}
        starts at{' '}
        <b>
          {kind === 'gunfire' && 'column '}
          {table.columns[startColumn]}
        </b>
      </span>
      {shifts.map(({ rule, name, by }, index) => (
        <RuleLink key={rule + name} rule={rule}>
          <span className={by <= 0 ? 'shift against' : 'shift'} style={{ '--step': index }}>
            {name} {by !== 0 && withSign(by)}
          </span>
        </RuleLink>
      ))}
      <span className="unseen">The column is {table.columns[column]}.</span>
      {extraDice > 0 && <span>· best 2 of {2 + extraDice} dice</span>}
    </div>
  );
}

const COLUMN_WIDTH = 68;

/** An arrow for each shift, from column to column. */
function Hops({ combat: { shifts, startColumn }, columns }: { combat: Combat; columns: number }) {
  const after = (count: number) => shifts.slice(0, count).reduce((column, { by }) => column + by, startColumn);
  const middleOf = (column: number) => (Math.min(Math.max(column, 0), columns - 1) + 0.5) * COLUMN_WIDTH;
  return (
    <svg className="hops" viewBox={`0 0 ${columns * COLUMN_WIDTH} 17`} preserveAspectRatio="none" aria-hidden="true">
      {shifts.map(({ rule, name, by }, index) => {
        const way = Math.sign(by);
        const [from, to] = [middleOf(after(index)), middleOf(after(index + 1))];
        if (from === to) return null;
        const [tail, tip] = [from + 4 * way, to - 4 * way];
        return (
          <g key={rule + name} className={by < 0 ? 'against' : undefined} style={{ '--step': index }}>
            <path d={`M${tail} 16C${tail + 14 * way} -2 ${tip - 16 * way} -2 ${tip - 3 * way} 12`} />
            <path d={`M${tip} 17l${-1.5 * way} -10l${-7.5 * way} 6Z`} />
          </g>
        );
      })}
    </svg>
  );
}

interface FightTableProps {
  combat: Combat;
  table: CombatTable;
  dice: number[] | null;
  /** The dice as other answers would leave them. */
  otherDice: number[][];
}

export function FightTable({ combat, table, dice, otherDice }: FightTableProps) {
  const { counts, cell, isBad } = wordsFor(combat);
  const retreats = isMelee(combat);
  const rolled = dice && totalOf(dice);
  const others = otherDice.map(totalOf).filter((total) => total !== rolled);
  const { column, startColumn, shifts } = combat;
  const walk = {
    '--from': startColumn - column,
    '--steps': Math.max(1, Math.abs(startColumn - column)),
    '--shifts': shifts.length,
  };
  return (
    <>
      {shifts.length > 0 && <Hops combat={combat} columns={table.columns.length} />}
      <table className="fight-table">
        <thead>
          <tr>
            <th scope="col">Roll</th>
            {table.columns.map((name, index) => (
              <th
                key={name}
                scope="col"
                className={index === column ? 'in-use' : index === startColumn ? 'start' : 'column'}
              >
                {name}
                {index === column && (
                  <i key={combat.foes.join() + combat.fighter} className="column-marker" style={walk} />
                )}
              </th>
            ))}
            <th scope="col">Odds</th>
          </tr>
        </thead>
        <tbody>
          {table.rows.map(({ label, totals, chance, cells }, row) => {
            const pick =
              rolled && totals.includes(rolled)
                ? 'rolled'
                : others.some((total) => totals.includes(total))
                  ? 'other'
                  : '';
            return (
              <tr key={label}>
                <th scope="row">{label}</th>
                {cells.map((printed, index) => {
                  const result = (index === column && combat.results[row]) || printed;
                  const bad = isBad(result);
                  return (
                    <td
                      key={table.columns[index]}
                      className={`${bad ? 'bad' : 'good'} ${index === column ? `in-use ${pick}` : ''}`}
                    >
                      {cell(result)}
                      {bad && retreats && <i className="retreat" role="img" aria-label="you retreat" />}
                      {index === column && pick === 'rolled' && <span className="unseen">, your roll</span>}
                    </td>
                  );
                })}
                <td>{combat.extraDice === 0 ? `${Math.round(chance * 36)}/36` : percent(chance)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p className="fight-key">
        <span>{counts}</span>
        {rolled && <span className="key rolled">your roll: {rolled}</span>}
        {others.length > 0 && <span className="key other">if changed</span>}
        {retreats && (
          <span>
            <i className="retreat" /> you retreat
          </span>
        )}
      </p>
    </>
  );
}
