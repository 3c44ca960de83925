import { isStart, spacesOn } from '../board/geography';
import { placeName, TRACK_NAMES } from '../board/map';
import { chooseSpace } from '../core/choose';
import type { Flow, Game } from '../core/game';
import { highest, NONE } from '../core/lists';
import { tell } from '../core/report';
import { hasZeds, strengthOfAll, zedsAt } from '../core/units';
import type { Place, RuleId, Track } from '../core/words';
import { drawStory } from '../round/story';
import { hiddenRumorAt, moveRumor, rumorMillOf, rumorsThatAre } from './whereabouts';

const rule = 'rumor.place';

export function hideRumor(game: Game, space: Place, why: RuleId): void {
  const rumor = rumorMillOf(game).stack.shift();
  if (!rumor) return;
  moveRumor(game, rumor, { is: 'hidden', on: space });
  tell(game, why, `There is a rumor about ${placeName(space)}.`, NONE, [space]);
}

const hasRumor = (game: Game, space: Place): boolean =>
  hiddenRumorAt(game, space) !== undefined || rumorsThatAre(game, 'placed', space).length > 0;

function* placeOn(game: Game, track: Track): Flow {
  const open = spacesOn(track).filter((space) => hasZeds(game, space) && !hasRumor(game, space));
  const strongest = highest(open, (space) => strengthOfAll(game, zedsAt(game, space)));
  const prompt = 'These mobs are equally strong. Where is the rumor? On a Start space it is not placed.';
  const space = yield* chooseSpace(game, { rule, prompt }, strongest);
  if (!space) tell(game, rule, `No rumor: the ${TRACK_NAMES[track]} track has no Zeds without one.`);
  else if (isStart(space)) tell(game, rule, `No rumor: the strongest Zeds are on ${placeName(space)}.`, NONE, [space]);
  else hideRumor(game, space, rule);
}

export function* spreadRumor(game: Game): Flow {
  if (rumorMillOf(game).stack.length > 0)
    yield* drawStory(game, 'The Refugees bring a rumor', (track) => placeOn(game, track));
}
