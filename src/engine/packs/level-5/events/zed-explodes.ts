import type { Flow, Game } from '../../../kernel/game';
import { lowest } from '../../../kernel/lists';
import { adjacent, distanceOf, isStart, unitsOn, zedsOn } from '../../../rules/board/geography';
import { kill } from '../../../rules/combat/death';
import { volley } from '../../../rules/combat/gunfire';
import { hit } from '../../../rules/combat/hits';
import type { EventCard } from '../../../rules/definitions';
import { chooseUnit } from '../../../rules/questions';
import { isVehicle } from '../../../rules/roles';
import { drawStory } from '../../../rules/round/story';
import type { Track } from '../../../rules/words';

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
  act: 3,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 'die', zeds: ['suburbs', 'highway', 'mountain'], actions: 2 },
  summary: 'The leading Zed of a random track blows up, and may hurt all next to it.',
  text: 'As the Zeds Phase starts, draw a Story card. The Zed of any kind nearest Town Center on the Story track (you break ties) is killed. Every unit on a space next to it, friend or foe, suffers its own Strength 4 Gunfire attack, with no shifts. Town Center can be hit; Start spaces and its own space cannot. The Story card then has its own effect.',
  ruling:
    'The source is unclear on Villagers and Spreaders. Here Villagers can be hit, and a Spreader that explodes gets no roll to return.',
  phase: 'zeds',
  atStart: (game) => drawStory(game, 'The explosion', (track) => explode(game, track)),
};
