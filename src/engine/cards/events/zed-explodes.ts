import { adjacent, distanceOf, isStart, unitsOn, zedsOn } from '../../board/geography';
import { kill } from '../../combat/death';
import { volley } from '../../combat/gunfire';
import { hit } from '../../combat/hits';
import { chooseUnit } from '../../core/choose';
import type { EventCard } from '../../core/definitions';
import type { Flow, Game } from '../../core/game';
import { lowest } from '../../core/lists';
import { isVehicle } from '../../core/roles';
import type { Track } from '../../core/words';
import { drawStory } from '../../round/story';

const id = 'zed-explodes';

function* explode(game: Game, track: Track): Flow {
  const leading = lowest(zedsOn(game, track), (zed) => distanceOf(zed.at));
  const zed = yield* chooseUnit(game, { rule: id, prompt: 'Which Zed explodes?' }, leading);
  if (!zed) return;
  const spaces = adjacent(game, zed.at).filter((space) => !isStart(space));
  yield* kill(game, zed, id, false);
  for (const unit of unitsOn(game, spaces)) {
    if (!isVehicle(unit) && spaces.includes(unit.at)) yield* hit(game, unit, yield* volley(game, [unit], 4, id), id);
  }
}

export const zedExplodesEvent: EventCard = {
  id,
  title: 'Zed Explodes',
  level: 5,
  act: 3,
  kind: 'normal',
  refugeeMoves: 1,
  outbreak: true,
  eat: 'die',
  zeds: ['suburbs', 'highway', 'mountain'],
  actions: 2,
  summary: 'The leading Zed of the Story track blows up.',
  text: 'As the Zeds Phase starts, draw a Story card. The Zed of any kind nearest Town Center on the Story track (you break ties) is killed. Every unit on a space next to it, friend or foe, suffers its own Strength 4 Gunfire attack, with no shifts. Town Center can be hit; Start spaces and its own space cannot. The Story card then has its own effect.',
  ruling:
    'The source is unclear on Villagers and Spreaders. Here Villagers can be hit, and a Spreader that explodes gets no roll to return.',
  phase: 'zeds',
  atStart: (game) => drawStory(game, 'The explosion', (track) => explode(game, track)),
};
