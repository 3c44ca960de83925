import { GLOSSARY, type Term } from '../../../learn/rulebook/glossary';
import { pagesFor, RULINGS } from '../../../learn/rulebook/pages';
import { PageLink } from './PageLink';
import { RulePage, Rulings } from './RulePage';

export function Terms({ terms }: { terms: Term[] }) {
  return (
    <dl className="terms">
      {terms.map(({ word, english, german, meaning, see }) => (
        <div key={word}>
          <dt>
            <PageLink to={see}>{word}</PageLink>
          </dt>
          <dd>
            {meaning} {english.length > 0 && <i>English edition: {english.join(', ')}.</i>}{' '}
            {german && (
              <i>
                German edition: <span lang="de">{german}</span>.
              </i>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function About() {
  return (
    <div className="rule-page">
      <p>
        The Zeds march on Farmingdale from every side, and you have to{' '}
        <PageLink to="end.win">hold out until dawn</PageLink>. Each <PageLink to="round.sequence">round</PageLink> they
        come closer, and you get a few <PageLink to="action.pay">Actions</PageLink> to stop them. The expansion brings{' '}
        <PageLink to="train.setup">two freight trains</PageLink> and{' '}
        <PageLink to="rumor.setup">sixteen rumors</PageLink>.
      </p>
      <p>
        Ask a question, or search for a card or a unit. An answer comes with the question that it was written for: check
        that it is yours. If you own the English or the German edition, its words work too: the{' '}
        <PageLink to="glossary">glossary</PageLink> pairs them with ours. During a game, every refusal, log line and
        shift opens its rule.
      </p>
      <p>
        The pages on trains and rumors follow the expansion’s rulebook, and each has a position to try. The base game is
        a reconstruction, made without its printed books: where your copy disagrees, trust your copy.
      </p>
      <p className="ruling">
        <b>Our ruling:</b> a box like this is our own answer to something that the sources leave open.{' '}
        <PageLink to="rulings">See them all</PageLink>.
      </p>
    </div>
  );
}

function AllRulings() {
  return (
    <div className="rule-page">
      <p>
        These answers are ours, not the publisher’s. Where a card or a unit was in doubt, its own page says how we read
        it.
      </p>
      {RULINGS.flatMap(({ pages }) => pages).map(({ id, title, rulings = [] }) => (
        <div key={id}>
          <h3>
            <PageLink to={id}>{title}</PageLink>
          </h3>
          <Rulings rulings={rulings} />
        </div>
      ))}
    </div>
  );
}

/** The pages that are about the book itself. */
export const FRONT_MATTER = [
  { id: 'about', title: 'About these rules', body: <About /> },
  { id: 'glossary', title: 'Glossary', body: <Terms terms={GLOSSARY} /> },
  { id: 'rulings', title: 'All our rulings', body: <AllRulings /> },
];

const frontMatterAt = (id: string) => FRONT_MATTER.find((front) => front.id === id);

export const titleAt = (id: string) => (frontMatterAt(id) ?? pagesFor(id)[0])?.title ?? 'No such page';

/** Whatever the book has under an id, without its title. */
export function Leaf({ id, canTry }: { id: string; canTry: boolean }) {
  const pages = pagesFor(id);
  if (pages.length === 0)
    return frontMatterAt(id)?.body ?? <p>The rulebook has no page called “{id}”. Try the search.</p>;
  return pages.map((page) => <RulePage key={page.id} page={page} canTry={canTry} />);
}
