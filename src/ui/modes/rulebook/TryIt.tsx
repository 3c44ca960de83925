import { createContext, useContext } from 'react';
import { TRIALS } from '../../../learn/rulebook/trials/all-trials';
import { Icon } from '../../kit/art/Icon';
import { href } from '../../kit/navigation';
import { read } from '../../kit/reading';
import { pageHref } from './PageLink';
import { useQuestions } from './question';

/** Within the sheet over a game, the last question asked there. */
export const AskedOverGame = createContext<string | null>(null);

/** With `about`, it is the plainer button of one question among several. */
export function TryIt({ id, about }: { id: string; about?: string }) {
  const overGame = useContext(AskedOverGame);
  return (
    TRIALS.has(id) && (
      <a
        className={about ? 'button' : 'button primary'}
        aria-label={about && `Try it: ${about}`}
        href={href(`try/${id}`)}
        onClick={() => useQuestions.setState({ overGame })}
      >
        <Icon name="rolling-dices" size={22} /> <span className="stencil">Try it</span>
      </a>
    )
  );
}

/** Leads from a trial to where "Try it" was tapped. */
export function WayBack({ id }: { id: string }) {
  const { onScreen, overGame } = useQuestions();
  if (overGame === null)
    return onScreen.trim() ? <a href={href('rules')}>Back to search</a> : <a href={pageHref(id)}>Leave</a>;
  if (!overGame) return <a href={href('game')}>Back to your game</a>;
  // A change of address closes the sheet, so it opens after that.
  const reopen = () => addEventListener('hashchange', () => read({ rule: '', question: overGame }), { once: true });
  return (
    <a href={href('game')} onClick={reopen}>
      Back to search
    </a>
  );
}
