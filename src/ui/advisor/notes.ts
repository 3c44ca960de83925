import type { Hint, Risk } from '../../advisor';
import { type Place, TRACK_NAMES } from '../../engine/app';
import type { BoardProps, Mark, TrackNote } from '../board/props';

const DANGERS = [
  { danger: 'town', word: 'Town', said: 'Zeds in Town Center', warn: 0, alarm: 0.05 },
  { danger: 'chaos', word: 'Chaos', said: 'new Chaos', warn: 0.25, alarm: 1 },
  { danger: 'train', word: 'Train', said: 'a wrecked train', warn: 0.05, alarm: 0.25 },
] as const;

const percent = (chance: number) => `${Math.ceil(chance * 100 - 0.001)}%`;

function noteOf(risk: Risk): TrackNote {
  const open = DANGERS.filter(({ danger }) => risk[danger] > 0);
  const above = (limit: 'warn' | 'alarm') => open.some((kind) => risk[kind.danger] > kind[limit]);
  const said = open.map(({ danger, said }) => `${percent(risk[danger])} ${said}`).join(', ');
  const calm = risk.moves === 0 ? 'Quiet' : risk.moves < 1 ? 'May stir' : 'Will stir';
  return {
    text: open.map(({ danger, word }) => `${word} ${percent(risk[danger])}`).join('\n') || calm,
    label: `Forecast for the ${TRACK_NAMES[risk.track]} track: ${said || calm.toLowerCase()}`,
    level: above('alarm') ? 'danger' : above('warn') ? 'warn' : 'calm',
  };
}

export const forecastNotes = (risks: Risk[]): BoardProps['trackNotes'] =>
  Object.fromEntries(risks.map((risk) => [risk.track, noteOf(risk)]));

const MOST_MARKED = 3;

/** The next few steps, each printed where it happens. */
export function planMarks({ steps }: Hint): Record<Place, Mark> {
  const marks: Record<Place, Mark> = {};
  steps.slice(0, MOST_MARKED).forEach(({ place, label }, index) => {
    if (!place) return;
    const text = steps.length > 1 ? `${index + 1}. ${label}` : label;
    marks[place] = { state: 'lit', reason: [marks[place]?.reason, text].filter(Boolean).join(' ') };
  });
  return marks;
}
