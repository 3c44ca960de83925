import { distanceOf, startOf, trackSpaces } from '../board/geography';
import { chooseSpace } from '../core/choose';
import type { EventCard } from '../core/definitions';
import { DONE } from '../core/done';
import type { Flow, Game } from '../core/game';
import { highest, lowest } from '../core/lists';
import { count } from '../core/plural';
import { tell } from '../core/report';
import { strengthOfAll, zedsAt } from '../core/units';
import type { Place } from '../core/words';
import type { Unit } from '../core/world';
import { ableToAdvance, advance } from './advance';
import { spawnZed } from './spawn';
import { findTrack } from './story';

const rule = 'players.pressure';

function* pressMob(game: Game, moved: Set<Unit>): Flow {
  const mobAt = (space: Place) => zedsAt(game, space).filter((zed) => !moved.has(zed));
  const able = trackSpaces(game).filter((space) => ableToAdvance(game, mobAt(space)).length > 0);
  const strongest = lowest(
    highest(able, (space) => strengthOfAll(game, mobAt(space))),
    distanceOf,
  );
  const space = yield* chooseSpace(
    game,
    { rule, prompt: 'Pressure: which of the strongest mobs advances?' },
    strongest,
  );
  if (!space) return;
  const mob = mobAt(space);
  for (const zed of mob) moved.add(zed);
  yield* advance(game, mob, rule);
}

function* pressNewZed(game: Game): Flow {
  const track = yield* findTrack(game, 'fewest-zeds', { rule, purpose: 'Pressure brings a new Zed' });
  yield* spawnZed(game, startOf(track), rule);
}

function* press(game: Game, kinds: readonly ('move' | 'place')[], times: number): Flow {
  tell(game, rule, `Pressure, for ${count(times, 'player')} beyond the first.`);
  const moved = new Set<Unit>();
  for (const kind of kinds) {
    for (let time = 0; time < times; time++) yield* kind === 'move' ? pressMob(game, moved) : pressNewZed(game);
  }
}

export function applyPressure(game: Game, { pressure }: EventCard, at: 'before' | 'after' | 'end'): Flow {
  const times = game.world.setup.players - 1;
  return pressure?.at === at && times > 0 ? press(game, pressure.kinds, times) : DONE;
}
