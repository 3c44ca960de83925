import type { EndingView, View } from '../../../engine/app';
import Portrait from '../../kit/art/Portrait';
import { passagesOf } from './passages';
import './epilogue.css';

/** What became of everyone. */
export function Epilogue({ ending, view }: { ending: EndingView; view: View }) {
  const heroes = view.pieces.filter(({ role }) => role === 'hero');
  return (
    <section className="epilogue" aria-label="Epilogue">
      {passagesOf(ending, view).map(({ heading, text }) => (
        <div key={heading}>
          <h3 className="caption">{heading}</h3>
          <p>{text}</p>
        </div>
      ))}
      <ul className="bare">
        {heroes.map((hero) => (
          <li key={hero.id} className={hero.at === 'cemetery' ? 'mourned' : undefined}>
            <Portrait of={hero} /> {hero.shortName}
          </li>
        ))}
      </ul>
    </section>
  );
}
