import { useEffect, useMemo, useRef } from 'react';
import { PAGES } from '../../../learn/rulebook/pages';
import { search } from '../../../learn/rulebook/search';
import { Page } from '../../kit/controls/Page';
import { go, type ScreenProps } from '../../kit/navigation';
import { Contents, Results, SearchField } from './Finder';
import { Leaf, titleAt } from './Leaf';
import { PageLink } from './PageLink';
import { useQuestions } from './question';
import './rulebook.css';

function Neighbours({ id }: { id: string }) {
  const index = PAGES.findIndex((page) => page.id === id);
  const [before, after] = index < 0 ? [] : [PAGES[index - 1], PAGES[index + 1]];
  return (
    <div className="rule-neighbours">
      {before && <PageLink to={before.id}>‹ {before.title}</PageLink>}
      {after && (
        <PageLink to={after.id} className="next">
          {after.title} ›
        </PageLink>
      )}
    </div>
  );
}

/** The contents beside the open page, or the results beside the best of them. A phone shows one or the other. */
export default function RulesScreen({ rest }: ScreenProps) {
  const query = useQuestions(({ onScreen }) => onScreen);
  const best = useMemo(() => search(query).pages[0], [query]);
  const id = rest || best?.page.id || 'about';
  function ask(onScreen: string) {
    useQuestions.setState({ onScreen });
    // The page that was open answered another question.
    if (rest && onScreen.trim()) go('rules');
  }
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!rest) return;
    heading.current?.focus();
    document.querySelector('.rule-finder [aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [rest]);
  return (
    <Page title="Rules" className={rest ? 'rules is-open' : 'rules'}>
      <nav className="rule-finder sheet" aria-label="Rulebook">
        <SearchField query={query} onChange={ask} />
        {query.trim() ? <Results query={query} current={id} canTry /> : <Contents current={id} />}
      </nav>
      <article key={id} className="rule-leaf">
        <header>
          <h2 ref={heading} tabIndex={-1}>
            {titleAt(id)}
          </h2>
          <PageLink to="" className="button to-contents">
            {query.trim() ? 'Results' : 'Contents'}
          </PageLink>
        </header>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text scrolls by keyboard */}
        <div className="rule-body" tabIndex={0}>
          <Leaf id={id} canTry={rest !== '' || !best?.match} />
          <Neighbours id={id} />
        </div>
      </article>
    </Page>
  );
}
