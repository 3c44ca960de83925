import type { ReactNode } from 'react';
import posterUrl from '../art/poster.svg';
import { href } from '../navigation';

interface PageProps {
  title: string;
  className?: string;
  /** The address that Back leads to, if not the title. */
  back?: string;
  children: ReactNode;
}

/** A screen off the title: the poster behind, a way back and a heading. */
export function Page({ title, className = '', back = '', children }: PageProps) {
  return (
    <main className={`page ${className}`}>
      <img className="page-poster" src={posterUrl} alt="" />
      <header className="page-head">
        <a className="button" href={href(back)}>
          Back
        </a>
        <h1>{title}</h1>
      </header>
      {children}
    </main>
  );
}
