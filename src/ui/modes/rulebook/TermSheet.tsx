import type { Term } from '../../../learn/rulebook/glossary';
import { useGame } from '../../../store/game';
import { Dialog } from '../../kit/controls/Dialog';
import { RuleLink } from '../../kit/controls/RuleLink';
import { read, type Topic } from '../../kit/reading';
import { termsOf } from './topics';
import '../../table/terms/terms.css';

/** A sentence for each term, and the way to its rule. */
export function TermList({ terms }: { terms: Term[] }) {
  return (
    <ul className="terms bare">
      {terms.map(({ word, meaning, see }) => (
        <li key={word}>
          <p>
            <b>{word}</b> {meaning}
          </p>
          <RuleLink rule={see} />
        </li>
      ))}
    </ul>
  );
}

export default function TermSheet({ topic }: { topic: Topic }) {
  const view = useGame((game) => game.view);
  return (
    <Dialog title={`The ${topic}`} className="paper" onClose={() => read(null)}>
      <TermList terms={termsOf(topic, view ?? { lacks: [] })} />
    </Dialog>
  );
}
