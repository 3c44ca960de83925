import type { Recipe } from '../../../../engine/app';
import { setupSheetOf } from '../../../../learn/companion/setup';
import { PrintedTable, SOURCES } from '../../rulebook/RulePage';
import { Quotes } from './Quotes';

export function SetupSheet({ recipe, onStart }: { recipe: Recipe; onStart(): void }) {
  const { board, decks, acts, tallies } = setupSheetOf(recipe);
  return (
    <>
      <div className="leaves">
        <section className="sheet">
          <h2>The decks</h2>
          <small className="source">{SOURCES.base}</small>
          <PrintedTable table={acts} />
          <dl className="deck-tallies">
            {tallies.map(([what, amount]) => (
              <div key={what}>
                <dt>{what}</dt>
                <dd>{amount}</dd>
              </div>
            ))}
          </dl>
          <Quotes quotes={decks} />
        </section>
        <section className="sheet">
          <h2>The board</h2>
          <Quotes quotes={board} />
        </section>
      </div>
      <button type="button" className="button primary" onClick={onStart}>
        Start round 1
      </button>
    </>
  );
}
