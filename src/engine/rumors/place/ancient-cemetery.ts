import { isNamed, isNumbered, trackSpaces } from '../../board/geography';
import { hit } from '../../combat/hits';
import { placeRumor } from '../rumor';

const id = 'ancient-cemetery';

export const ancientCemetery = placeRumor({
  id,
  title: 'Ancient Cemetery',
  icon: 'graveyard',
  summary: 'Each Zed that leaves it takes 2 Hits.',
  text: 'It goes on any unnamed space. Each Zed that leaves that space takes 2 Hits.',
  ruling:
    'Not on a Start space. Retreating counts as leaving. The Hits come before anything happens on the next space.',
  sites: (game) => trackSpaces(game).filter((space) => isNumbered(space) && !isNamed(game, space)),
  hooks: {
    *zedsLeft(game, { units, from }, site) {
      if (from === site) for (const zed of units) yield* hit(game, zed, 2, id);
    },
  },
});
