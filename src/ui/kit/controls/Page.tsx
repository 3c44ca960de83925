import type { ReactNode } from 'react';
import { posterUrl } from '../art/pictures';
import { href } from '../navigation';

/** A screen off the title: the poster behind, a way back and a heading. */
export function Page({ title, className = '', children }: { title: string; className?: string; children: ReactNode }) {
  return (
    <main className={`page ${className}`}>
      <img className="page-poster" src={posterUrl} alt="" />
      <header className="page-head">
        <a className="button" href={href('')}>
          Back
        </a>
        <h1>{title}</h1>
      </header>
      {children}
    </main>
  );
}
