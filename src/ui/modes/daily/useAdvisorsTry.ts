import { useEffect, useState } from 'react';
import { dailyGame, nightOn, seedOn } from '../../../campaign/daily/daily';
import { YEAR } from '../../../campaign/daily/year';
import { starsOf } from '../../../campaign/nights/campaign';
import { must, viewOf, type World } from '../../../engine/app';
import { hirePlayer } from '../../../store/advisor-worker';
import type { Result } from '../../../store/saves/results';

export type Outcome = Pick<Result, 'won' | 'stars' | 'score'>;

/** The advisor plays a deal the same way each time, so once will do. */
const played = new Map<string, Outcome>();

function outcomeOf(world: World): Outcome {
  const view = viewOf({ world });
  const { outcome, score } = must(view.ending, 'an ending');
  return { won: outcome === 'won', stars: starsOf(view), score };
}

/** How the advisor does on a date's deal. Undefined while it plays. */
export function useAdvisorsTry(day: string): Outcome | 'failed' | undefined {
  const [last, setLast] = useState<{ day: string; failed?: true }>();
  useEffect(() => {
    if (played.has(day)) return;
    const player = hirePlayer();
    player.finish(dailyGame(nightOn(YEAR, day), seedOn(day))).then(
      (world) => {
        player.stop();
        played.set(day, outcomeOf(world));
        setLast({ day });
      },
      () => setLast({ day, failed: true }),
    );
    return player.stop;
  }, [day]);
  return played.get(day) ?? (last?.day === day && last.failed ? 'failed' : undefined);
}
