import type { RuleTable } from '../../../engine/app';
import { generalRuleOf, type Page, type Section, sectionOf, sourceOf } from '../../../learn/rulebook/pages';
import { moduleTitles } from '../common/modules';
import { Answers } from './Answers';
import { PageLink, Prose, pageHref } from './PageLink';
import { EntryText } from './Reader';
import { TryIt } from './TryIt';

export const SOURCES: Record<Section['source'], string> = {
  expansion: 'Rumors and Rails',
  base: 'Base game, reconstructed',
  ours: 'Ours, not the publisher’s',
};

/** Sets the expansion's own statements apart from our rulings. */
const RULEBOOK_SAYS = <b>Rulebook: </b>;

export function PrintedTable({ table: { caption, rows } }: { table: RuleTable }) {
  const [headings = [], ...body] = rows;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls by keyboard
    <section className="rule-table" aria-label={caption} tabIndex={0}>
      <table className={headings.length > 4 ? 'is-grid' : undefined}>
        <caption className="caption">{caption}</caption>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {body.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={headings[column + 1]}>{cell.endsWith('*') ? <mark>{cell}</mark> : cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Rulings({ rulings }: { rulings: string[] }) {
  return (
    <ul className="rulings bare">
      {rulings.map((ruling) => (
        <li key={ruling} className="ruling">
          <b>Our ruling:</b> <Prose text={ruling} />
        </li>
      ))}
    </ul>
  );
}

/** One page without its title. `canTry` is false where leaving would lose a position that is not saved. */
export function RulePage({ page, canTry }: { page: Page; canTry: boolean }) {
  const { id, entry, text, table, rulings = [] } = page;
  const section = sectionOf(page);
  const general = generalRuleOf(page);
  const source = sourceOf(page);
  const [box] = source === 'base' && entry?.module ? moduleTitles([entry.module]) : [];
  const lead = source === 'expansion' && RULEBOOK_SAYS;
  return (
    <div className="rule-page">
      {section && source && (
        <p className="caption">
          {section.title} · {box ? `${box}, reconstructed` : SOURCES[source]}
        </p>
      )}
      {entry ? (
        <EntryText entry={entry} lead={lead} />
      ) : (
        <>
          {text.map((paragraph) => (
            <p key={paragraph}>
              {lead}
              <Prose text={paragraph} />
            </p>
          ))}
          {table && <PrintedTable table={table} />}
          {rulings.length > 0 && <Rulings rulings={rulings} />}
        </>
      )}
      {entry && general && (
        <p>
          See also <PageLink to={general}>the rule for all {entry.label} rumors</PageLink>.
        </p>
      )}
      <div className="rule-foot">
        {canTry && <TryIt id={id} />}
        <a className="own-link" href={pageHref(id)} target="_blank" rel="noreferrer">
          Link to this page: {id}
        </a>
      </div>
      <Answers page={page} canTry={canTry} />
    </div>
  );
}
