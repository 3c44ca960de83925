import { houseRule, type Pack } from '../../rules/pack';
import { SURFACE_TRACKS } from '../../rules/words';
import { hideRumor } from '../rumors/placing';

export const wordGetsAround: Pack = {
  ...houseRule(
    {
      id: 'word-gets-around',
      title: 'Word Gets Around',
      summary: 'Four rumors start on the board.',
      text: 'If you play with Rumor Mill, all four above-ground tracks begin with a rumor lying face down on #2. Without this, most of the 16 never leave the stack.',
    },
    {
      *setup(game) {
        if (game.world.rumors)
          for (const track of SURFACE_TRACKS) hideRumor(game, `${track}-2`, 'house.word-gets-around');
      },
    },
  ),
  worksWith: ['rumors'],
};
