import { useMemo } from 'react';
import { count } from '../../engine/app';
import { type Page, SECTIONS, sectionOf } from '../../learn/rulebook/pages';
import { MAX_QUERY, mentions, search, stemsOf } from '../../learn/rulebook/search';
import { Icon } from '../art/Icon';
import { FRONT_MATTER, Terms } from './Leaf';
import { PageLink } from './PageLink';
import { SOURCES } from './RulePage';

const MOST_RESULTS = 40;

export function SearchField({ query, onChange }: { query: string; onChange(query: string): void }) {
  return (
    <input
      type="search"
      className="field"
      aria-label="Search the rules"
      placeholder="Search rules, cards and units"
      maxLength={MAX_QUERY}
      autoCapitalize="none"
      value={query}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

/** A text with the words that were asked for in bold. */
const Stressed = ({ text, stems }: { text: string; stems: string[] }) =>
  [...text.matchAll(/\S+|\s+/g)].map(({ 0: word, index }) =>
    mentions(word, stems) ? <b key={index}>{word}</b> : word,
  );

export function Results({ query, current }: { query: string; current?: string }) {
  const { terms, pages, partial } = useMemo(() => search(query), [query]);
  const stems = stemsOf(query);
  const found =
    pages.length > MOST_RESULTS ? `The best ${MOST_RESULTS} of ${pages.length} pages` : count(pages.length, 'page');
  return (
    <div className="rule-results">
      <p className="caption" role="status">
        {pages.length === 0
          ? 'Nothing found. Try another word.'
          : `${found}${partial ? ' with some of these words' : ''}`}
      </p>
      {terms.length > 0 && <Terms terms={terms.slice(0, 3)} />}
      <ol className="bare">
        {pages.slice(0, MOST_RESULTS).map(({ page, excerpt }) => (
          <li key={page.id}>
            <PageLink to={page.id} current={page.id === current}>
              <strong>{page.title}</strong>{' '}
              <span className="caption">{page.entry?.label ?? sectionOf(page)?.title}</span>{' '}
              <small>
                <Stressed text={excerpt} stems={stems} />
              </small>
            </PageLink>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Links({ pages, current }: { pages: Pick<Page, 'id' | 'title' | 'entry'>[]; current?: string }) {
  return (
    <ul className="bare">
      {pages.map(({ id, title, entry }) => (
        <li key={id}>
          <PageLink to={id} current={id === current}>
            <span>
              {title} {entry && <small>{entry.summary}</small>}
            </span>
          </PageLink>
        </li>
      ))}
    </ul>
  );
}

export function Contents({ current }: { current?: string }) {
  return (
    <div className="rule-contents">
      <Links pages={FRONT_MATTER} current={current} />
      {SECTIONS.map(({ title, icon, source, pages }, index) => (
        <div key={title}>
          {source !== SECTIONS[index - 1]?.source && <p className="caption">{SOURCES[source]}</p>}
          <details open={pages.some(({ id }) => id === current)}>
            <summary>
              <Icon name={icon} size={24} /> {title} <small>{pages.length}</small>
            </summary>
            <Links pages={pages} current={current} />
          </details>
        </div>
      ))}
    </div>
  );
}
