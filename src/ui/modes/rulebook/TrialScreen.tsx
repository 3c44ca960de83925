import { useCallback, useLayoutEffect, useMemo, useState } from 'react';
import { type Action, actionKey, scenarioGame } from '../../../engine/app';
import { pageOfTrial, TRIALS } from '../../../learn/rulebook/trials/all-trials';
import { demonstrationOf } from '../../../learn/rulebook/trials/demonstration';
import type { Trial } from '../../../learn/rulebook/trials/trial';
import { skipPlayback, startUnsaved, useGame } from '../../../store/game';
import { clearOrders, commit, propose } from '../../../store/orders';
import { RuleLink } from '../../kit/controls/RuleLink';
import type { ScreenProps } from '../../kit/navigation';
import { Table } from '../../table/Table';
import { titleAt } from './Leaf';
import RulesScreen from './RulesScreen';
import { TableNote } from './TableNote';
import { WayBack } from './TryIt';

const keyOf = (actions: Action[]) => actions.map(actionKey).join();

function OpenTrial({ id, trial }: { id: string; trial: Trial }) {
  const moves = useMemo(() => demonstrationOf(trial), [trial]);
  const [shown, setShown] = useState(0);
  const start = useCallback(() => {
    clearOrders();
    startUnsaved(scenarioGame(trial.scenario));
    setShown(0);
  }, [trial]);
  useLayoutEffect(start, [start]);

  const played = useGame((game) => keyOf(game.session?.actions ?? []));
  const script = moves.slice(0, shown).flatMap(({ action, refused }) => (refused ? [] : action));
  // Once the player has gone their own way, the demonstration begins again.
  const next = played === keyOf(script) && shown < moves.length ? shown : 0;
  function showMove() {
    const move = moves[next];
    if (next === 0) start();
    skipPlayback();
    if (move) (move.refused ? propose : commit)(move.action);
    setShown(next + 1);
  }

  const panel = (
    <TableNote kind="Try it" title={titleAt(id)} leave={<WayBack id={id} />} text={trial.task}>
      <RuleLink rule={id} className="button">
        Rule
      </RuleLink>
      <button type="button" className="button" onClick={start}>
        Reset
      </button>
      <button type="button" className="button lead" onClick={showMove}>
        {next === 0 ? 'Show me' : `Next, ${next + 1}/${moves.length}`}
      </button>
    </TableNote>
  );
  return <Table panel={panel} />;
}

/** A rule's small position on the real table. */
export default function TrialScreen({ rest }: ScreenProps) {
  const trial = TRIALS.get(rest);
  return trial ? <OpenTrial key={rest} id={pageOfTrial(rest)} trial={trial} /> : <RulesScreen rest={rest} />;
}
