import { count, entryOf, type Piece, type View } from '../../../engine/app';
import Portrait from '../../kit/art/Portrait';

function fateOf({ at, coma, hits }: Piece): { fate: string; says: string } {
  if (at === 'cemetery') return { fate: 'dead', says: 'Fallen' };
  if (coma) return { fate: 'hurt', says: 'In a coma' };
  return hits > 0 ? { fate: 'hurt', says: `Alive, ${count(hits, 'Hit')}` } : { fate: 'whole', says: 'Alive and well' };
}

/** All but the Heroes in the Cemetery, those without a name of their own counted together. */
function othersBuried({ pieces }: View): string[] {
  const dead = pieces.filter(({ at, role }) => at === 'cemetery' && role !== 'hero');
  return [...new Set(dead.map(({ is }) => is))].map((kind) => {
    const times = dead.filter(({ is }) => is === kind).length;
    return `${entryOf('unit', kind)?.title}${times > 1 ? ` ×${times}` : ''}`;
  });
}

/** What became of the team. */
export function Fates({ view }: { view: View }) {
  const heroes = view.pieces.filter(({ role }) => role === 'hero');
  const others = othersBuried(view);
  if (heroes.length + others.length === 0) return null;
  return (
    <section className="team-fates">
      <h3 className="caption">The team</h3>
      <ul className="bare">
        {heroes.map((hero) => {
          const { fate, says } = fateOf(hero);
          return (
            <li key={hero.id} className={`fate-${fate}`}>
              <Portrait of={hero} /> <b>{hero.shortName}</b> <small>{says}</small>
            </li>
          );
        })}
      </ul>
      {others.length > 0 && <p>Others who fell: {others.join(', ')}.</p>}
    </section>
  );
}
