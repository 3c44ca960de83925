import type { ScoreLine } from '../../../engine/app';
import { withSign } from '../../kit/controls/words';
import './score.css';

/** A score that shows its sum. */
export function ScoreTable({ lines, score }: { lines: readonly ScoreLine[]; score: number }) {
  return (
    <table className="score">
      <caption className="caption">Score</caption>
      <tbody>
        {lines.map(({ label, points }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>{points === 0 ? 0 : withSign(points)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Total</th>
          <td data-score>{score < 0 ? withSign(score) : score}</td>
        </tr>
      </tfoot>
    </table>
  );
}
