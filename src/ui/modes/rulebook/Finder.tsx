import { useContext, useMemo } from 'react';
import { count } from '../../../engine/app';
import { AIDS } from '../../../learn/rulebook/aid';
import { type Page, SECTIONS, sectionOf } from '../../../learn/rulebook/pages';
import { MAX_QUERY, type Result, search } from '../../../learn/rulebook/search';
import { Icon } from '../../kit/art/Icon';
import { href } from '../../kit/navigation';
import { AnswerText } from './Answers';
import { FRONT_MATTER, Terms } from './Leaf';
import { PageLink, TurnInPlace } from './PageLink';
import { SOURCES } from './RulePage';
import { TryIt } from './TryIt';

const MOST_RESULTS = 20;

export function SearchField({ query, onChange }: { query: string; onChange(query: string): void }) {
  return (
    <input
      type="search"
      className="field"
      aria-label="Search the rules"
      placeholder="Ask a question, or name a card"
      maxLength={MAX_QUERY}
      autoCapitalize="none"
      value={query}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

/** A page, with the written question that was matched: whoever meant another can see so. */
function ResultLink({ result: { page, match }, current }: { result: Result; current?: string }) {
  return (
    <PageLink to={page.id} current={page.id === current}>
      <strong>{page.title}</strong> <span className="caption">{page.entry?.label ?? sectionOf(page)?.title}</span>{' '}
      {match ? (
        <small>
          <b>{match.question}</b> <AnswerText answer={match.answer} page={page} />
        </small>
      ) : (
        page.entry && <small>{page.entry.summary}</small>
      )}
    </PageLink>
  );
}

export function Results({ query, current, canTry }: { query: string; current?: string; canTry: boolean }) {
  const { terms, pages } = useMemo(() => search(query), [query]);
  const [top] = pages;
  const listed = pages.slice(top?.match ? 1 : 0, MOST_RESULTS);
  const lead = pages.some(({ match }) => match) ? '' : 'No written answer is close. ';
  const found =
    pages.length > MOST_RESULTS ? `The best ${MOST_RESULTS} of ${pages.length} pages` : count(pages.length, 'page');
  return (
    <div className="rule-results">
      <p className="caption" role="status">
        {top ? `${lead}${found}` : 'Nothing found. Try another word.'}
      </p>
      {top?.match && (
        <section className="rule-answer" aria-label="Closest question">
          <ResultLink result={top} />
          {canTry && <TryIt id={top.match.answer.trial} />}
        </section>
      )}
      {terms.length > 0 && <Terms terms={terms.slice(0, 3)} />}
      <ol className="bare" start={top?.match ? 2 : 1}>
        {listed.map((result) => (
          <li key={result.page.id}>
            <ResultLink result={result} current={current} />
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Over a table they open in a new tab, which leaves the position as it is. */
function AidLinks() {
  const overTable = useContext(TurnInPlace) !== null;
  return (
    <ul className="bare">
      {AIDS.map(({ id, title }) => (
        <li key={id}>
          <a href={href(`aid/${id}`)} target={overTable ? '_blank' : undefined}>
            Player aid: {title}
          </a>
        </li>
      ))}
    </ul>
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
      <AidLinks />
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
