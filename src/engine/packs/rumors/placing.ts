import type { Flow, Game } from '../../kernel/game';
import { highest } from '../../kernel/lists';
import type { RuleId } from '../../kernel/refusal';
import { tell } from '../../kernel/report';
import { isStart, spacesOn } from '../../rules/board/geography';
import { placeName, TRACK_NAMES } from '../../rules/board/map';
import { chooseSpace } from '../../rules/questions';
import { drawStory } from '../../rules/round/story';
import { hasZeds, strengthOfAll, zedsAt } from '../../rules/units';
import type { Place, Track } from '../../rules/words';
import { hiddenRumorAt, moveRumor, rumorMillOf, rumorsThatAre } from './whereabouts';

const rule = 'rumor.place';

export function hideRumor(game: Game, space: Place, why: RuleId): void {
  const rumor = rumorMillOf(game).stack.shift();
  if (!rumor) return;
  moveRumor(game, rumor, { is: 'hidden', on: space });
  tell(game, why, `There is a rumor about ${placeName(space)}.`, [], [space]);
}

const hasRumor = (game: Game, space: Place): boolean =>
  hiddenRumorAt(game, space) !== undefined || rumorsThatAre(game, 'placed', space).length > 0;

function* placeOn(game: Game, track: Track): Flow {
  const open = spacesOn(track).filter((space) => hasZeds(game, space) && !hasRumor(game, space));
  const strongest = highest(open, (space) => strengthOfAll(game, zedsAt(game, space)));
  const prompt = 'These mobs are equally strong. Where is the rumor? On a Start space it is not placed.';
  const space = yield* chooseSpace(game, { rule, prompt }, strongest);
  if (!space) tell(game, rule, `No rumor: the ${TRACK_NAMES[track]} track has no Zeds without one.`);
  else if (isStart(space)) tell(game, rule, `No rumor: the strongest Zeds are on ${placeName(space)}.`, [], [space]);
  else hideRumor(game, space, rule);
}

export function* spreadRumor(game: Game): Flow {
  if (rumorMillOf(game).stack.length > 0)
    yield* drawStory(game, 'The Refugees bring a rumor', (track) => placeOn(game, track));
}
