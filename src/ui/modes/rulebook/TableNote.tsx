import type { ReactNode } from 'react';
import './table-note.css';

interface TableNoteProps {
  kind: string;
  title: string;
  /** The way out. */
  leave: ReactNode;
  text: string;
  /** Buttons. */
  children: ReactNode;
}

/** The card in the table's rail that says which position is being played. */
export function TableNote({ kind, title, leave, text, children }: TableNoteProps) {
  return (
    <section className="table-note" aria-label={kind}>
      <header>
        <span className="caption">{kind}</span>
        {leave}
      </header>
      <h2>{title}</h2>
      <p>{text}</p>
      <div>{children}</div>
    </section>
  );
}
