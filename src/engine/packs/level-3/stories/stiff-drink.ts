import { hit } from '../../../rules/combat/hits';
import type { StoryCard } from '../../../rules/definitions';
import { endLasting, startLasting } from '../../../rules/lasting';
import { beforeFight, shifting } from '../../level-1/effects/keep-cards';

declare module '../../../rules/combat/sides' {
  interface FightNotes {
    drunk?: boolean;
  }
}

const id = 'stiff-drink';

export const stiffDrinkStory: StoryCard = {
  id,
  title: 'Stiff Drink',
  icon: 'brandy-bottle',
  track: 'suburbs',
  timing: 'Before the roll, when one of your fighters attacks or defends in Hand-to-hand.',
  summary: 'Much better odds in one fight, then take 1 Hit.',
  text: 'The fighter has 2 shifts in this fight and then, win or lose, takes 1 more Hit.',
  hooks: beforeFight(
    id,
    () => true,
    function* (game, fight) {
      yield* shifting(id, 2)(game, fight);
      fight.notes.drunk = true;
      startLasting(game, { kind: 'story', id, until: 'round' });
    },
  ),
  lasting: {
    *blowsDealt(game, { fight }) {
      if (!fight.notes.drunk) return;
      endLasting(game, id);
      if (fight.fighter.at === fight.space) yield* hit(game, fight.fighter, 1, id);
    },
  },
};
