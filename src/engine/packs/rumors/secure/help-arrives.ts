import { available, bringInAtOneOf, centerOrStart, chooseNewcomer } from '../../../rules/round/reinforcements';
import { secureRumor } from '../rumor';

const id = 'help-arrives';

export const helpArrives = secureRumor({
  id,
  title: 'Help Arrives!',
  icon: 'helicopter',
  summary: 'A Hero or heroic Civilian of your choice joins.',
  text: 'In the Action Phase: call in any available Hero or heroic Civilian. Put it on a Start space of your choice or in Town Center.',
  ruling:
    'It is available if your level allows it and it is neither in play nor buried. Whatever it does on entering play happens now.',
  power: {
    check: (game) => available(game, 'hero', 'heroic').length === 0 && 'Nobody is left to come and help.',
    *use(game) {
      const is = yield* chooseNewcomer(game, id, available(game, 'hero', 'heroic'));
      if (is) yield* bringInAtOneOf(game, is, centerOrStart(game), id);
    },
  },
});
