import { useDeferredValue, useMemo } from 'react';
import {
  type Combat,
  type DecisionView,
  type GameState,
  harmsOf,
  type OptionView,
  stakesOf,
  tagStake,
} from '../../../engine/app';
import { useGame } from '../../../store/game';
import { answerOf } from '../../../store/orders';
import { Icon } from '../../kit/art/Icon';
import { sayFate } from '../panels/combat-words';

const MOST_TAGS = 2;

/** The fight that an answer leads to, or bears on before its roll. */
const fightOf = (option: OptionView, decision?: DecisionView | null): Combat | null =>
  option.combat ?? (decision && !decision.dice ? decision.combat : null);

function stakesOfAnswer(state: GameState, option: OptionView, combat: Combat | null) {
  const action = answerOf(option);
  const fate = combat && stakesOf(state, action).fate;
  // The odds have already said that the fighter may go down.
  const harms = harmsOf(state, action).filter(({ kind, of }) => !fate || kind !== 'down' || of !== combat.fighter);
  return { odds: fate && sayFate(combat, fate), harms: harms.slice(0, MOST_TAGS).map(tagStake) };
}

/** On an answer's button: the odds of its fight, and the harms that another answer would spare. */
export function AnswerStakes({ option }: { option: OptionView }) {
  const state = useGame((game) => game.session?.state);
  const decision = useGame((game) => game.view?.decision);
  // Playing each answer out is the costliest part of a question, so it follows the buttons by a frame.
  const behind = useDeferredValue(state ?? null, null) !== state;
  const stakes = useMemo(
    () =>
      !behind &&
      state?.decision?.options.includes(option.id) &&
      stakesOfAnswer(state, option, fightOf(option, decision)),
    [behind, state, option, decision],
  );
  if (behind) return <small data-behind />;
  if (!stakes) return null;
  return (
    <>
      {stakes.odds && <small>{stakes.odds}</small>}
      {stakes.harms.length > 0 && <small className="harm">{stakes.harms.join(' · ')}</small>}
    </>
  );
}

export function Cautions({ lines, look }: { lines: string[]; look: 'harm' | 'warning' }) {
  return lines.map((line) => (
    <li key={line} className={look}>
      <Icon name="hazard-sign" size={15} /> {line}
    </li>
  ));
}
