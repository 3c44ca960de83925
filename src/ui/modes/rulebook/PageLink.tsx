import { createContext, type ReactNode, useContext } from 'react';
import { runsOf } from '../../../learn/rulebook/rule';
import { href } from '../../kit/navigation';

/** Over a game, pages turn in place, and the address stays that of the game. */
export const TurnInPlace = createContext<((to: string) => void) | null>(null);

export const pageHref = (id: string) => href(`rules/${id}`);

interface PageLinkProps {
  to: string;
  className?: string;
  current?: boolean;
  children: ReactNode;
}

export function PageLink({ to, className, current, children }: PageLinkProps) {
  const turnTo = useContext(TurnInPlace);
  return (
    <a
      href={pageHref(to)}
      className={className}
      aria-current={current ? 'page' : undefined}
      onClick={(event) => {
        if (!turnTo || event.metaKey || event.ctrlKey) return;
        event.preventDefault();
        turnTo(to);
      }}
    >
      {children}
    </a>
  );
}

export const Prose = ({ text }: { text: string }) =>
  runsOf(text).map(({ words, to }) =>
    to ? (
      <PageLink key={words + to} to={to}>
        {words}
      </PageLink>
    ) : (
      words
    ),
  );
