import { lazy, Suspense, useEffect } from 'react';
import { followGame, setHinting, useAdvice } from '../../../store/advisor';
import { useGame } from '../../../store/game';
import { useSettings } from '../../../store/settings';
import { Icon } from '../../kit/art/Icon';
import type { TableOptions } from '../options';
import { forecastNotes, planMarks } from './notes';
import './advisor.css';

const HintPanel = lazy(() => import('./HintPanel'));

/** What the advisor adds to the table: the Forecast on the board, and the Hint with its button. */
export function useAdvisor(): Pick<TableOptions, 'trackNotes' | 'marks' | 'buttons' | 'panel'> {
  useEffect(followGame, []);
  const { forecast, hinting, hint: said, failed } = useAdvice();
  const state = useGame((game) => game.session?.state);
  const playing = useGame((game) => game.frame !== null);
  const wanted = useSettings((settings) => settings.forecast);
  if (!state || state.world.ending) return {};

  const hint = hinting && !playing && said?.state === state ? said.hint : null;
  return {
    // The last Forecast stays up for the moment that the next one takes, but not while the Zeds move.
    trackNotes: wanted && forecast && !playing && !failed ? forecastNotes(forecast.risks) : undefined,
    marks: hint ? planMarks(hint) : undefined,
    buttons: (
      <button type="button" className="button hint-button" aria-pressed={hinting} onClick={() => setHinting(!hinting)}>
        <Icon name="light-bulb" size={20} /> <span>Hint</span>
      </button>
    ),
    panel: hinting && (
      <Suspense>
        <HintPanel hint={hint} failed={failed} />
      </Suspense>
    ),
  };
}
