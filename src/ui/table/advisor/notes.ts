import type { Hint, Risk } from '../../../advisor';
import { type HarmKind, type Place, percent, TRACK_NAMES } from '../../../engine/app';
import type { BoardProps, Mark, RiskTag, TrackNote } from '../board/props';

/** Above which chance a harm shows on the board, and above which it is red. Any risk of defeat is. */
const LIMITS: Record<HarmKind, { warn: number; danger: number }> = {
  game: { warn: 0, danger: 0 },
  goal: { warn: 0.05, danger: 0.25 },
  down: { warn: 0.05, danger: 0.25 },
  dead: { warn: 0.05, danger: 0.25 },
  refugees: { warn: 0.05, danger: 0.25 },
  wreck: { warn: 0.05, danger: 0.25 },
  outbreak: { warn: 0.5, danger: 1 },
  chaos: { warn: 0.25, danger: 1 },
};

const OF_A_FIGURE: HarmKind[] = ['down', 'wreck', 'refugees'];

const CLAUSES: Partial<Record<HarmKind, string>> = {
  game: 'The game is lost',
  refugees: 'Refugees are lost',
  wreck: 'A train is wrecked',
  outbreak: 'There is an Outbreak',
  chaos: 'Chaos spreads',
};

function noteOf({ track, moves, stakes }: Risk): TrackNote {
  const above = (limit: 'warn' | 'danger') => stakes.filter(({ kind, chance }) => chance > LIMITS[kind][limit]);
  const said = stakes.map(({ kind, says, chance }) => `${CLAUSES[kind] ?? says}, ${percent(chance)}`).join('. ');
  const calm = moves === 0 ? 'Quiet' : moves < 1 ? 'May stir' : 'Will stir';
  const tags = above('warn').map(
    (stake): RiskTag => ({
      text: `${stake.tag} ${percent(stake.chance)}`,
      level: above('danger').includes(stake) ? 'danger' : 'warn',
      alarm: stake.kind === 'game',
      unit: OF_A_FIGURE.includes(stake.kind) ? stake.of : undefined,
    }),
  );
  return {
    tags,
    label: `Forecast for the ${track ? `${TRACK_NAMES[track]} track` : 'town'}: ${said || calm}`,
    level: above('danger').length > 0 ? 'danger' : tags.length > 0 ? 'warn' : 'calm',
  };
}

export const forecastNotes = (risks: Risk[]): BoardProps['trackNotes'] =>
  Object.fromEntries(risks.map((risk) => [risk.track ?? 'town', noteOf(risk)]));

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
