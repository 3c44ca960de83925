import { count, entryOf, levelTitle, type View } from '../../../engine/app';
import { scenePicture } from '../../kit/art/pictures';
import { Dialog } from '../../kit/controls/Dialog';
import { RuleLink } from '../../kit/controls/RuleLink';
import { href } from '../../kit/navigation';
import { PieceFace } from '../../kit/pieces/PieceFace';
import type { EndingProps } from '../options';
import { Epilogue } from './Epilogue';
import { NightChart } from './NightChart';
import { ScoreTable } from './ScoreTable';
import './sheets.css';

/** Heroes first, and units without a name of their own counted together. */
function theFallen({ pieces }: View) {
  const dead = pieces.filter(({ at }) => at === 'cemetery');
  return dead
    .filter((piece) => piece === dead.find(({ is }) => is === piece.is))
    .map((piece) => ({ piece, times: dead.filter(({ is }) => is === piece.is).length }))
    .sort((a, b) => Number(b.piece.role === 'hero') - Number(a.piece.role === 'hero'));
}

/** The story of the night. */
export default function Ending({ ending, view, session: { log }, extra, onClose }: EndingProps) {
  const won = ending.outcome === 'won';
  const fallen = theFallen(view);
  const houseRules = view.houseRules.map((id) => entryOf('house', id)?.title ?? id);
  const fights = log.filter(({ type }) => type === 'combat-result').length;
  return (
    <Dialog
      title={won ? 'Victory: you held until dawn' : 'Defeat: the town has fallen'}
      className={`ending ${ending.outcome}`}
      onClose={onClose}
    >
      <div className="ending-cause">
        <img src={scenePicture(won ? 'sunrise' : 'horde')} alt="" />
        <p>
          <b>{ending.cause}</b> {levelTitle(view.level)}, {view.length}: {count(view.round, 'round')},{' '}
          {count(fights, 'fight or shot', 'fights and shots')}
          {view.eventsLeft > 0 && `, ${count(view.eventsLeft, 'Event')} short of dawn`}. Score: {ending.score}.
          {houseRules.length > 0 && ` House rules: ${houseRules.join(', ')}.`}
        </p>
        <RuleLink rule={ending.rule} />
      </div>
      <Epilogue ending={ending} view={view} />
      <div>
        <ScoreTable lines={ending.lines} score={ending.score} />
        <h3 className="caption">{fallen.length > 0 ? 'The fallen' : 'Nobody lies in the Cemetery'}</h3>
        <ul className="fallen bare">
          {fallen.map(({ piece, times }) => (
            <li key={piece.id}>
              <PieceFace piece={piece} size={32} /> {entryOf('unit', piece.is)?.title} {times > 1 && <b>×{times}</b>}
            </li>
          ))}
        </ul>
      </div>
      <NightChart log={log} view={view} />
      <div className="sheet-buttons">
        {extra}
        <a className="button" href={href('')}>
          Title screen
        </a>
        <a className="button primary" href={href('new')}>
          New game
        </a>
      </div>
    </Dialog>
  );
}
