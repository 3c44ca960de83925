import { uninterrupted } from '../../../kernel/consequences';
import type { Flow, Game } from '../../../kernel/game';
import { must } from '../../../kernel/lists';
import { adjacent, isNumbered, isUnderground, trackSpaces } from '../../../rules/board/geography';
import { addMarker, spreadChaos } from '../../../rules/board/markers';
import { kill } from '../../../rules/combat/death';
import { chooseSpace } from '../../../rules/questions';
import { isZed } from '../../../rules/roles';
import { fightersAt, hitsToKill, unitsAt, zedsAt } from '../../../rules/units';
import type { Place } from '../../../rules/words';
import { secureRumor } from '../rumor';

const id = 'red-telephone';

const canBurn = (space: Place): boolean => isNumbered(space) && !isUnderground(space);

function* burn(game: Game, spaces: readonly Place[]): Flow {
  for (const space of spaces) {
    // All die at once, so none can inherit an item from another.
    for (const unit of fightersAt(game, space)) unit.hits = hitsToKill(game, unit);
    // Zeds first, so that nobody is left alone with them halfway through.
    const victims = [...zedsAt(game, space), ...unitsAt(game, space).filter((unit) => !isZed(unit))];
    for (const unit of victims) if (unit.at === space) yield* kill(game, unit, id);
    yield* spreadChaos(game, space, id);
  }
}

export const redTelephone = secureRumor({
  id,
  title: 'The Red Telephone',
  icon: 'rotary-phone',
  summary: 'Kill everything on one or two spaces, leaving Chaos.',
  text: 'In the Action Phase: pick an above-ground space and, if you wish, one next to it, but never a Start space. Everything on them is killed, with saving rolls as usual. Each gets 1 Chaos marker, and the first gets No Entry.',
  ruling:
    'Town Center cannot be struck. Tenacious does not help. The fire takes trains and Villagers out of the game, but spares markers and rumors. Each space needs a Chaos marker in the pool. An item whose holder goes to the Cemetery is lost.',
  power: {
    check: (game) => game.world.chaosPool === 0 && 'The pool has no Chaos marker left for the strike.',
    *use(game) {
      const question = { rule: id, prompt: 'Where does the napalm fall? Everything there is killed.' };
      const first = must(yield* chooseSpace(game, question, trackSpaces(game).filter(canBurn)), 'a target');
      const second = yield* chooseSpace(
        game,
        { rule: id, prompt: 'Burn an adjacent space as well?', pass: 'Only the one', space: first },
        () => (game.world.chaosPool > 1 ? adjacent(game, first).filter(canBurn) : []),
      );
      yield* uninterrupted(game, () => burn(game, second ? [first, second] : [first]));
      addMarker(game, first, 'no-entry', id);
    },
  },
});
