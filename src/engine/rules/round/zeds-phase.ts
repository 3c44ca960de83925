import { chooseId } from '../../kernel/choose';
import type { Flow, Game } from '../../kernel/game';
import { must, removeOne } from '../../kernel/lists';
import { startOf } from '../board/geography';
import { TRACK_NAMES } from '../board/map';
import { chooseTrack } from '../questions';
import { stillAt, zedsAt } from '../units';
import type { Activation, Track } from '../words';
import { activate, activateMob } from './advance';
import { currentNumbers } from './current-event';
import { drawStory, findTrack } from './story';

const rule = 'zeds.activate';

export const ACTIVATION_NAMES: Record<Activation, string> = {
  ...TRACK_NAMES,
  all: 'All tracks',
  story: 'Story track',
  other: 'Another track',
  'fewest-zeds': 'Track with the fewest Zeds',
  'start-spaces': 'Start spaces',
};

function* inChosenOrder(
  game: Game,
  tracks: readonly Track[],
  prompt: string,
  act: (track: Track) => Flow<unknown>,
): Flow {
  const waiting = [...tracks];
  let choosing = true;
  while (waiting.length > 0) {
    const question = { rule, prompt, pass: 'In the usual order' };
    const pick: Track | undefined =
      choosing && waiting.length > 1 ? yield* chooseId(game, 'track', question, waiting) : undefined;
    choosing = pick !== undefined;
    const track = must(pick ?? waiting[0], 'a track');
    removeOne(waiting, track);
    yield* act(track);
  }
}

function leaveStartSpaces(game: Game): Flow {
  const mobs = new Map(game.rules.tracks.map((track) => [track, zedsAt(game, startOf(track))]));
  const tracks = game.rules.tracks.filter((track) => mobs.get(track)?.length);
  return inChosenOrder(game, tracks, 'The Zeds on Start spaces move. Which go next?', function* (track) {
    const mob = stillAt(mobs.get(track) ?? [], startOf(track));
    if (mob.length > 0) yield* activateMob(game, mob, rule);
  });
}

export function* zedsPhase(game: Game): Flow {
  const { tracks } = game.rules;
  const { zeds } = currentNumbers(game);
  const why = { rule, purpose: 'The Zeds move' };
  // Each is found once, however often the card names it.
  const found: Partial<Record<Activation, Track>> = {};
  if (zeds.includes('fewest-zeds')) found['fewest-zeds'] = yield* findTrack(game, 'fewest-zeds', why);
  if (zeds.includes('story')) {
    yield* drawStory(game, why.purpose, function* (track) {
      found.story = track;
    });
  }
  const activated: Track[] = [];
  const go = (track: Track) => {
    activated.push(track);
    return activate(game, track);
  };
  for (const entry of zeds) {
    const others = tracks.filter((track) => !activated.includes(track));
    const named = found[entry] ?? tracks.find((track) => track === entry);
    if (named) yield* go(named);
    else if (entry === 'all') yield* inChosenOrder(game, tracks, 'Every track activates. Which goes next?', go);
    else if (entry === 'start-spaces') yield* leaveStartSpaces(game);
    else if (entry === 'other' && others.length > 0)
      yield* go(
        yield* chooseTrack(game, { rule: 'packs.other-track', prompt: 'One more track activates. Which?' }, others),
      );
  }
}
