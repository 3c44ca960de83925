import type { Quote } from '../../../../learn/companion/quotes';
import { PageLink, Prose } from '../../rulebook/PageLink';
import { PrintedTable, SOURCES } from '../../rulebook/RulePage';

/** Rules in the rulebook's own words, each marked with whose word it is. */
export function Quotes({ quotes, ordered = false }: { quotes: Quote[]; ordered?: boolean }) {
  const List = ordered ? 'ol' : 'ul';
  if (quotes.length === 0) return null;
  return (
    <List className={ordered ? 'quotes' : 'quotes bare'}>
      {quotes.map(({ id, title, source, text, table, rulings }) => (
        <li key={id}>
          <p>
            <b>
              <PageLink to={id}>{title}</PageLink>
            </b>{' '}
            <small className={`source is-${source}`}>{SOURCES[source]}</small>
          </p>
          {text.map((paragraph) => (
            <p key={paragraph}>
              <Prose text={paragraph} />
            </p>
          ))}
          {table && <PrintedTable table={table} />}
          {rulings.map((ruling) => (
            <p key={ruling}>
              <b>Our ruling:</b> <Prose text={ruling} />
            </p>
          ))}
        </li>
      ))}
    </List>
  );
}
