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
  text: "Draw a Story card. Kill the Zed, Super-Zed or Spreader on the Story track that is nearest Town Center (players break ties; a Spreader gets no roll to come back); with none there, nothing explodes. Then roll a separate Strength 4 Gunfire attack, with no shifts and no Ammo cost, against each unit of any side on the spaces next to the one it was on. This takes in Refugees, Villagers and Looters, and Town Center if it is adjacent. Units on a Start space or on the killed Zed's own space are not attacked. Then resolve or keep the Story card as usual.",
  ruling:
    "Villagers may be immune, and the Spreader's roll to come back is not mentioned. Chosen: Villagers are attacked, and the Spreader gets no roll.",
  phase: 'zeds',
  atStart: (game) => drawStory(game, 'The explosion', (track) => explode(game, track)),
};
