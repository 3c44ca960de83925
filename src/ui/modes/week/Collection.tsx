import type { ReactNode } from 'react';
import { HEROES, HEROICS } from '../../../campaign/week/town';
import { entryOf, RUMORS } from '../../../engine/app';
import { metIn } from '../../../store/weeks/standing';
import type { StoredWeek } from '../../../store/weeks/stored';
import { read } from '../../kit/reading';
import { Face, RumorArt } from './Faces';

interface ShelfProps {
  title: string;
  kind: 'unit' | 'rumor';
  ids: string[];
  met: Set<string>;
  picture(id: string): ReactNode;
}

function Shelf({ title, kind, ids, met, picture }: ShelfProps) {
  return (
    <>
      <h3 className="caption">
        {title}: {ids.filter((id) => met.has(id)).length} of {ids.length}
      </h3>
      <ul className={`week-shelf of-${kind} bare`}>
        {ids.map((id) => (
          <li key={id} className={met.has(id) ? undefined : 'is-unmet'}>
            <button
              type="button"
              aria-label={`${entryOf(kind, id)?.title}${met.has(id) ? '' : ', not met yet'}`}
              onClick={() => read({ card: { kind, id } })}
            >
              {picture(id)}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Who and what has turned up in any Week. */
export function Collection({ weeks }: { weeks: StoredWeek[] }) {
  const met = metIn(weeks);
  const face = (id: string) => <Face is={id} />;
  return (
    <section className="sheet week-collection">
      <h2 className="stencil">Collection</h2>
      <Shelf title="Rumors" kind="rumor" ids={[...RUMORS.keys()]} met={met} picture={(id) => <RumorArt rumor={id} />} />
      <Shelf title="Heroes" kind="unit" ids={HEROES} met={met} picture={face} />
      <Shelf title="Heroic Civilians" kind="unit" ids={HEROICS} met={met} picture={face} />
    </section>
  );
}
