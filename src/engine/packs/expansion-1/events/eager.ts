import { chooseWord } from '../../../kernel/choose';
import type { Flow, Game } from '../../../kernel/game';
import { removeOne } from '../../../kernel/lists';
import { spacesOn, unitsOn } from '../../../rules/board/geography';
import type { EventCard } from '../../../rules/definitions';
import { chooseUnit } from '../../../rules/questions';
import { isInPlay, isPlayerUnit } from '../../../rules/roles';
import { comeToRest } from '../../../rules/round/sequence';
import { drawStory } from '../../../rules/round/story';
import { nameOf } from '../../../rules/units';
import type { Track } from '../../../rules/words';
import type { Unit } from '../../../rules/world';
import { freeDestinations, hasFreeShot, moveForFree, shootForFree } from '../free-actions';

const id = 'eager';

const waysFor = (game: Game, unit: Unit) =>
  [
    freeDestinations(game, unit).length > 0 && (['move', 'Move'] as const),
    hasFreeShot(game, unit) && (['shoot', 'Gunfire'] as const),
  ].filter((way) => way !== false);

function* actFirst(game: Game, track: Track): Flow {
  const waiting = unitsOn(game, ['center', ...spacesOn(track)]).filter(isPlayerUnit);
  const able = () => waiting.filter((unit) => isInPlay(unit) && waysFor(game, unit).length > 0);
  const question = { rule: id, prompt: 'Who takes a free move or shot before the Zeds come?', pass: 'Nobody' };
  game.world.thisPhase.interlude = true;
  for (let unit = yield* chooseUnit(game, question, able); unit; unit = yield* chooseUnit(game, question, able)) {
    removeOne(waiting, unit);
    const prompt = `What does ${nameOf(game, unit)} do?`;
    const way = yield* chooseWord(game, { rule: id, prompt, unit: unit.id }, waysFor(game, unit));
    yield* way === 'move' ? moveForFree(game, unit, id) : shootForFree(game, unit, id);
    yield* comeToRest(game);
  }
  delete game.world.thisPhase.interlude;
}

export const eagerEvent: EventCard = {
  id,
  title: 'Eager',
  act: 3,
  kind: 'normal',
  added: true,
  numbers: { refugeeMoves: 0, outbreak: true, eat: 1, zeds: ['all'], actions: 3 },
  pressure: { kinds: ['move'], at: 'end' },
  summary: 'Before the Zeds move, your units in town and on one track each move or shoot for free.',
  text: 'As the Zeds Phase starts, draw a Story card. Each Player unit on the Story track or in Town Center, in the order you choose, may take 1 Move Action or make 1 Gunfire attack without an Action, if it could do so in the Action Phase. Gunfire uses Ammo as usual. The Story card then has its own effect.',
  ruling: 'A train may make its free move, with passengers, but may not turn.',
  phase: 'zeds',
  atStart: (game) => drawStory(game, 'The eager', (track) => actFirst(game, track)),
};
