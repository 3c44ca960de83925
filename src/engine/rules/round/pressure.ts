import { count } from '../../kernel/english';
import type { Flow, Game } from '../../kernel/game';
import { highest, lowest } from '../../kernel/lists';
import { tell } from '../../kernel/report';
import { distanceOf, startOf, trackSpaces } from '../board/geography';
import type { EventCard } from '../definitions';
import { chooseSpace } from '../questions';
import { strengthOfAll, zedsAt } from '../units';
import type { Place } from '../words';
import type { Unit } from '../world';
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

export function* applyPressure(game: Game, { pressure }: EventCard, at: 'before' | 'after' | 'end'): Flow {
  const times = game.world.setup.players - 1;
  if (pressure?.at === at && times > 0) yield* press(game, pressure.kinds, times);
}
