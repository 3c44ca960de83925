import { Fragment } from 'react';
import { AIDS, type Aid, LEVEL_NEEDED, rulingOnAid, TURN_ORDER } from '../../../learn/rulebook/aid';
import { generalRuleOf, type Page } from '../../../learn/rulebook/pages';
import { plainText } from '../../../learn/rulebook/rule';
import { href, type ScreenProps } from '../../kit/navigation';
import { PageLink } from './PageLink';
import { RailDiagram } from './RailDiagram';
import { PrintedTable } from './RulePage';
import RulesScreen from './RulesScreen';
import './aid.css';

function Item({ page }: { page: Page }) {
  const { id, title, text, table, entry } = page;
  const ruling = rulingOnAid(page);
  return (
    <div className={entry ? 'aid-rumor' : 'aid-rule'}>
      <h2>
        <PageLink to={id}>{title}</PageLink>
      </h2>{' '}
      {text.map(plainText).join(' ')}
      {ruling && (
        <>
          {' '}
          <b>Our ruling:</b> {plainText(ruling)}
        </>
      )}
      {id === 'train.station' ? <RailDiagram /> : table && <PrintedTable table={table} />}
    </div>
  );
}

function Sheet({ aid }: { aid: Aid }) {
  return (
    <main className="aid">
      <header>
        <h1>Player aid: {aid.title}</h1>
        <p>{LEVEL_NEEDED}</p>
        <nav aria-label="Player aids">
          <a className="button" href={href('rules')}>
            Rules
          </a>
          {AIDS.filter((other) => other !== aid).map(({ id, title }) => (
            <a key={id} className="button" href={href(`aid/${id}`)}>
              {title}
            </a>
          ))}
          <button type="button" className="button primary" onClick={() => print()}>
            Print
          </button>
        </nav>
      </header>
      <ol className="aid-round bare" aria-label="Turn order">
        {TURN_ORDER.map(({ name, see, text }, index) => (
          <li key={name}>
            <h2>
              <PageLink to={see}>
                {index + 1}. {name}
              </PageLink>
            </h2>
            {text}
          </li>
        ))}
      </ol>
      <div className="aid-rules">
        {aid.rules.map((rule) => (
          <Fragment key={rule.id}>
            {[rule, ...aid.rumors.filter((rumor) => generalRuleOf(rumor) === rule.id)].map((page) => (
              <Item key={page.id} page={page} />
            ))}
          </Fragment>
        ))}
      </div>
      <footer>
        The turn order and the spaces’ numbers are our reconstruction of the base game. The rest is the expansion’s
        rulebook in our words; our other rulings are on each rule’s own page.
      </footer>
    </main>
  );
}

/** A module on one screen, or on one sheet of paper. */
export default function AidScreen({ rest }: ScreenProps) {
  const aid = AIDS.find(({ id }) => id === rest);
  return aid ? <Sheet aid={aid} /> : <RulesScreen rest="" />;
}
