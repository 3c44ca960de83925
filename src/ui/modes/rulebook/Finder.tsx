import { useContext, useMemo } from 'react';
import { count } from '../../../engine/app';
import { AIDS } from '../../../learn/rulebook/aid';
import { type Page, SECTIONS, sectionOf, sentencesOf, sourceOf } from '../../../learn/rulebook/pages';
import { MAX_QUERY, type Result, search } from '../../../learn/rulebook/search';
import { Icon } from '../../kit/art/Icon';
import { href } from '../../kit/navigation';
import { FRONT_MATTER, Terms } from './Leaf';
import { PageLink, TurnInPlace } from './PageLink';
import { RULEBOOK_SAYS, SOURCES } from './RulePage';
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

interface ResultLinkProps {
  result: Result;
  current?: string;
  isAsked(word: string): boolean;
}

/** A page with its answer: whose word that is, and the words that were asked for marked. */
function ResultLink({ result: { page, answer }, current, isAsked }: ResultLinkProps) {
  return (
    <PageLink to={page.id} current={page.id === current}>
      <strong>{page.title}</strong> <span className="caption">{page.entry?.label ?? sectionOf(page)?.title}</span>{' '}
      {answer && (
        <small>
          {answer.isRuling ? <b>Our ruling: </b> : sourceOf(page) === 'expansion' && RULEBOOK_SAYS}
          {[...answer.text.matchAll(/\S+|\s+/g)].map(({ 0: word, index }) =>
            isAsked(word) ? <mark key={index}>{word}</mark> : word,
          )}
        </small>
      )}
    </PageLink>
  );
}

/** The search can pick the wrong sentence of the right page, so the rest of the rule stands under it. */
function RestOfRule({ result: { page, answer } }: { result: Result }) {
  const rest = sentencesOf(page).filter(({ text, isRuling, cells }) => !isRuling && !cells && text !== answer?.text);
  return (
    rest.length > 0 && (
      <p className="rule-rest">
        <b>The rule also says:</b> {rest.map(({ text }) => text).join(' ')}
      </p>
    )
  );
}

export function Results({ query, current, canTry }: { query: string; current?: string; canTry: boolean }) {
  const { terms, pages, isAsked } = useMemo(() => search(query), [query]);
  const [top, ...others] = pages.slice(0, MOST_RESULTS);
  const found =
    pages.length > MOST_RESULTS ? `The best ${MOST_RESULTS} of ${pages.length} pages` : count(pages.length, 'page');
  return (
    <div className="rule-results">
      <p className="caption" role="status">
        {top ? found : 'Nothing found. Try another word.'}
      </p>
      {top && (
        <section className="rule-answer" aria-label="Best answer">
          <ResultLink result={top} isAsked={isAsked} />
          {canTry && <TryIt id={top.page.id} />}
          <RestOfRule result={top} />
        </section>
      )}
      {terms.length > 0 && <Terms terms={terms.slice(0, 3)} />}
      <ol className="bare" start={2}>
        {others.map((result) => (
          <li key={result.page.id}>
            <ResultLink result={result} current={current} isAsked={isAsked} />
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
