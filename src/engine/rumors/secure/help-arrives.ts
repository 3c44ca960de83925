import { available, bringInAtOneOf, centerOrStart, chooseNewcomer } from '../../round/reinforcements';
import { secureRumor } from '../rumor';

const id = 'help-arrives';

export const helpArrives = secureRumor({
  id,
  title: 'Help Arrives!',
  icon: 'helicopter',
  summary: 'A Hero or heroic Civilian of your choice joins.',
  text: 'In the Action Phase: pick a Hero or heroic Civilian of this level that is neither in play nor in the Cemetery. It enters in Town Center or on any Start space, with its on-entry ability.',
  power: {
    check: (game) => available(game, 'hero', 'heroic').length === 0 && 'Nobody is left to come and help.',
    *use(game) {
      const is = yield* chooseNewcomer(game, id, available(game, 'hero', 'heroic'));
      if (is) yield* bringInAtOneOf(game, is, centerOrStart(game), id);
    },
  },
});
