import { isStart, onOrAdjacent } from '../../board/geography';
import { chooseWord } from '../../core/choose';
import { gain } from '../../core/resources';
import { hasPlayerUnit } from '../../core/units';
import { placeRumor } from '../rumor';

const id = 'tall-mart';

export const tallMart = placeRumor({
  id,
  title: 'Tall-Mart Distribution Center',
  icon: 'shopping-cart',
  summary: 'Hold it for 2 Supplies or 1 Ammo each round.',
  text: 'It goes where it was revealed, or next to there, but not on a Start space. That space is now named. If a Player unit is there in the Organization Phase, gain 2 Supplies or 1 Ammo.',
  ruling:
    'Named means a Terrain shift of 1, Foraging, and Chaos when Zeds next take it. A space that was already named keeps what it had.',
  sites: (game, found) => onOrAdjacent(game, found).filter((space) => !isStart(space)),
  hooks: {
    named: (_, space, site) => space === site,
    *phaseStart(game, phase, site) {
      if (phase !== 'organization' || !hasPlayerUnit(game, site)) return;
      const pick = yield* chooseWord(game, { rule: id, prompt: 'What do you take from Tall-Mart?', space: site }, [
        ['supplies', '2 Supplies'],
        ['ammo', '1 Ammo'],
      ]);
      if (pick) gain(game, pick, pick === 'supplies' ? 2 : 1, id);
    },
  },
});
