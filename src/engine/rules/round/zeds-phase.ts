import { chooseId } from '../../kernel/choose';
import type { Flow, Game } from '../../kernel/game';
import { must, removeOne } from '../../kernel/lists';
import type { Track } from '../words';
import { activate } from './advance';
import { currentNumbers } from './current-event';

function* activateAll(game: Game): Flow {
  const waiting = [...game.rules.tracks];
  let choosing = true;
  while (waiting.length > 0) {
    const question = {
      rule: 'zeds.activate',
      prompt: 'Every track activates. Which goes next?',
      pass: 'In the usual order',
    };
    const pick: Track | undefined =
      choosing && waiting.length > 1 ? yield* chooseId(game, 'track', question, waiting) : undefined;
    choosing = pick !== undefined;
    const track = must(pick ?? waiting[0], 'a track');
    removeOne(waiting, track);
    yield* activate(game, track);
  }
}

export function* zedsPhase(game: Game): Flow {
  for (const entry of currentNumbers(game).zeds) {
    if (entry === 'all') yield* activateAll(game);
    // A card that names the Story track draws for it, and activates it, itself.
    else if (entry !== 'story' && game.rules.tracks.includes(entry)) yield* activate(game, entry);
  }
}
