import type { Flow, Game } from '../../../kernel/game';
import { lowest } from '../../../kernel/lists';
import { startSpaces } from '../../../rules/board/geography';
import { placeName } from '../../../rules/board/map';
import { retreat } from '../../../rules/combat/retreat';
import type { Encounter } from '../../../rules/combat/sides';
import type { EventCard } from '../../../rules/definitions';
import { chooseSpace, chooseUnit } from '../../../rules/questions';
import { isFighter, isZed } from '../../../rules/roles';
import { spawnZed } from '../../../rules/round/spawn';
import { hasZeds, stillAt, strengthOf, zedsAt } from '../../../rules/units';
import type { Place } from '../../../rules/words';

const id = 'run-away';

function* flee(game: Game, { space, friends }: Encounter): Flow {
  for (;;) {
    const question = {
      rule: id,
      prompt: `Zeds reach ${placeName(space)}. Who runs away?`,
      pass: 'Stand and fight',
      space,
    };
    const unit = yield* chooseUnit(game, question, stillAt(friends, space).filter(isFighter));
    if (!unit) return;
    yield* retreat(game, [unit], 'inward', id);
  }
}

export const runAwayEvent: EventCard = {
  id,
  title: 'Run Away',
  act: 1,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 1, zeds: ['suburbs', 'suburbs'], actions: 1 },
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'A new Zed comes. Your defenders may retreat without a fight.',
  text: 'As the Zeds Phase starts, put a new Zed on an empty Start space of your choice or, with none empty, on the one with the weakest Zed. Until the round ends, each fighter whose space Zeds enter may retreat 1 space inward without a fight. Whoever stays is attacked.',
  phase: 'zeds',
  untilRoundEnds: true,
  *atStart(game) {
    const weakest = (start: Place) =>
      hasZeds(game, start) ? Math.min(...zedsAt(game, start).map((zed) => strengthOf(game, zed))) : 0;
    const start = yield* chooseSpace(
      game,
      { rule: id, prompt: 'Which Start space gets the new Zed?' },
      lowest(startSpaces(game), weakest),
    );
    if (start) yield* spawnZed(game, start, id);
  },
  hooks: {
    *encounter(game, encounter) {
      if (!encounter.attacking && encounter.foes.some(isZed) && encounter.space !== 'center')
        yield* flee(game, encounter);
    },
  },
};
