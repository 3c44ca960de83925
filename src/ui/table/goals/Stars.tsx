import { count } from '../../../engine/app';
import './goals.css';

export const STAR = 'M12 1.5l3.1 6.9 7.4.8-5.5 5.1 1.5 7.4-6.5-3.8-6.5 3.8L7 14.3 1.5 9.2l7.4-.8z';

export function Stars({ won, of }: { won: number; of: number }) {
  return (
    <span className="stars" role="img" aria-label={`${won} of ${count(of, 'star')}`}>
      {Array.from({ length: of }, (_, index) => (
        <svg key={index} viewBox="0 0 24 24" className={index < won ? 'won' : undefined} aria-hidden="true">
          <path d={STAR} />
        </svg>
      ))}
    </span>
  );
}
