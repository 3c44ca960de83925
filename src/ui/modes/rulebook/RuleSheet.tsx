import { useEffect, useRef, useState } from 'react';
import type { RuleId } from '../../../engine/app';
import { useGame } from '../../../store/game';
import { Dialog } from '../../kit/controls/Dialog';
import { read } from '../../kit/reading';
import { useAddress } from '../common/useAddress';
import { Contents, Results, SearchField } from './Finder';
import { Leaf, titleAt } from './Leaf';
import { TurnInPlace } from './PageLink';
import { AskedOverGame } from './TryIt';
import './rulebook.css';

const close = () => read(null);

/** The whole rulebook over any screen, open at `rule`, or at its contents for an empty one, or at the answers to `question`. */
export default function RuleSheet({ rule, question = '' }: { rule: RuleId; question?: string }) {
  const [trail, setTrail] = useState([{ id: rule, query: question }]);
  const { id = '', query = '' } = trail.at(-1) ?? {};
  const saved = useGame((game) => game.saved);
  const onSavedGame = useAddress().name === 'game' && saved;
  const body = useRef<HTMLElement>(null);
  const follow = (next: typeof trail) => {
    setTrail(next);
    body.current?.focus({ preventScroll: true });
    body.current?.parentElement?.scrollTo(0, 0);
  };
  useEffect(() => {
    addEventListener('hashchange', close);
    return () => removeEventListener('hashchange', close);
  }, []);
  const searching = query.trim() !== '';
  const asked = trail.filter((step) => step.query.trim()).at(-1)?.query ?? '';
  return (
    <Dialog title={id && !searching ? titleAt(id) : 'Rules'} className="paper rule-sheet" onClose={close}>
      <div className="rule-bar">
        {trail.length > 1 && (
          <button type="button" className="button" onClick={() => follow(trail.slice(0, -1))}>
            Back
          </button>
        )}
        <SearchField query={query} onChange={(typed) => setTrail([...trail.slice(0, -1), { id, query: typed }])} />
      </div>
      <section ref={body} tabIndex={-1} aria-label="Page">
        <TurnInPlace value={(to) => follow([...trail, { id: to, query: '' }])}>
          <AskedOverGame value={asked}>
            {searching ? (
              <Results query={query} canTry={onSavedGame} />
            ) : id ? (
              <Leaf id={id} canTry={onSavedGame} />
            ) : (
              <Contents />
            )}
          </AskedOverGame>
        </TurnInPlace>
      </section>
    </Dialog>
  );
}
