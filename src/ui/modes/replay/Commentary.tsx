import { useGame } from '../../../store/game';
import { isNews } from '../../../store/log';
import type { Session } from '../../../store/session';
import { Sentence } from '../../table/Sentence';

/** What has just happened in a replay; at a question, also what the players answered. */
export function Commentary({ game }: { game: Session }) {
  const shown = useGame((table) => table.session) ?? game;
  const view = useGame((table) => table.view);
  const next = game.actions[shown.actions.length];
  const answer = view?.decision?.options.find(({ id }) => next?.type === 'choose' && id === next.option);
  const ending = view?.ending;
  const outcome = ending && `${ending.outcome === 'won' ? 'Won' : 'Lost'}, with a score of ${ending.score}.`;
  const remark = outcome || (answer && `The answer was: ${answer.label}`) || (!next && 'The game has got this far.');
  return (
    <div className="dock-row">
      <div className="dock-text">
        <p className="telling">
          <Sentence
            text={ending?.cause ?? view?.decision?.prompt ?? shown.log.findLast(isNews)?.text ?? ''}
            mentions={(view?.decision ?? shown.log.findLast(isNews))?.mentions}
          />
        </p>
        {remark && <p>{remark}</p>}
      </div>
    </div>
  );
}
