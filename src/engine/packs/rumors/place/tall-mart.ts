import { chooseWord } from '../../../kernel/choose';
import { isStart, onOrAdjacent } from '../../../rules/board/geography';
import { gain } from '../../../rules/resources';
import { hasPlayerUnit } from '../../../rules/units';
import { placeRumor } from '../rumor';

const id = 'tall-mart';

export const tallMart = placeRumor({
  id,
  title: 'Tall-Mart Distribution Center',
  icon: 'shopping-cart',
  summary: 'A place on the map. Keep a unit there to get 2 Supplies or 1 Ammo each round.',
  text: 'It goes where it was revealed, or next to there, but not on a Start space, and makes that a named space. Each Organization Phase that finds a Player unit on it brings 2 Supplies or 1 Ammo.',
  ruling:
    'The name has all its usual consequences: 1 Terrain shift, Foraging, and a Chaos marker the next time Zeds capture it. On a space with a name of its own, nothing of that changes.',
  sites: (game, found) => onOrAdjacent(game, found).filter((space) => !isStart(space)),
  hooks: {
    boon: (_, __, at) => ({ at, actions: 1.5, everyRound: true }),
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
