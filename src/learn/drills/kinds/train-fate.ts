import { TRACK_NAMES } from '../../../engine/app';
import { anyTrack, beforeZeds, between, layOut, oneOf, spaceOf, standing, trainOn, zed } from '../dealing';
import type { Drill } from '../drill';
import { END_PHASE, fightIn, playOut, titleOf, unitIn, worded } from '../judging';

export const trainFate: Drill = {
  id: 'train-fate',
  title: 'Zeds and a train',
  module: 'trains',
  pose(chance, trap) {
    const twist = trap ? oneOf(chance, ['arrive', 'fight', 'fight']) : oneOf(chance, ['leave', 'leave', 'afar']);
    const track = anyTrack(chance);
    const train = trainOn(track);
    const number = between(chance, 1, 4);
    const at = spaceOf(track, number);
    const gap = { leave: 0, arrive: 1, fight: 1, afar: 2 }[twist];
    const state = layOut(
      chance,
      {
        ...beforeZeds(track),
        units: {
          [train]: { at, side: oneOf(chance, ['departure', 'arrival']) },
          mob: zed(chance, spaceOf(track, number + gap)),
          ...standing(chance, twist === 'fight' ? ['civilians'] : [], at),
        },
      },
      [between(chance, 1, 4), between(chance, 2, 4)],
    );
    const played = playOut(state, [END_PHASE]);
    const fight = fightIn(played);
    const [ends, mob] = [unitIn(played.state, train).at, unitIn(played.state, 'mob').at];
    const stays = mob === at ? 'pinned' : 'free';
    const outcome = fight ? ` The Civilians ${fight.result.foesLose ? 'win' : 'lose'} the fight.` : '';
    return {
      state,
      at,
      given: `The Zeds on the ${TRACK_NAMES[track]} track move 1 space.${outcome}`,
      ask: `What becomes of ${titleOf(train)}?`,
      options: worded(
        {
          wrecked: 'It is destroyed',
          pinned: 'It stays, and cannot move',
          free: 'It stays, free to move',
          retreats: 'It retreats 1 space',
        },
        {
          wrecked: { supposes: { unit: train, at: 'gone' } },
          retreats: { supposes: { unit: train, at: spaceOf(track, number - 1) } },
        },
      ),
      right: [ends === 'gone' ? 'wrecked' : ends === at ? stays : 'retreats'],
      actions: played.actions,
      rule: fight ? 'train.no-retreat' : 'train.destroyed',
      why: 'Zeds destroy a train only as they leave its space for Town Center. While they stand there they pin it. A train never retreats.',
    };
  },
};
