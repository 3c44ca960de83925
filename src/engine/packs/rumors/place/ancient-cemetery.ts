import { isNamed, isNumbered, trackSpaces } from '../../../rules/board/geography';
import { hit } from '../../../rules/combat/hits';
import { placeRumor } from '../rumor';

const id = 'ancient-cemetery';

export const ancientCemetery = placeRumor({
  id,
  title: 'Ancient Cemetery',
  icon: 'graveyard',
  summary: 'A trap on the map. Each Zed that leaves its space takes 2 Hits.',
  text: 'It goes on any unnamed space. Each Zed that leaves that space takes 2 Hits.',
  ruling:
    'A Start space will not do. A Zed that retreats off it has left it too, and it is Hit on the way out, ahead of any fight where it lands.',
  sites: (game) => trackSpaces(game).filter((space) => isNumbered(space) && !isNamed(game, space)),
  hooks: {
    boon: (_, __, at) => ({ at, snare: 2 }),
    *zedsLeft(game, { units, from }, site) {
      if (from === site) for (const zed of units) yield* hit(game, zed, 2, id);
    },
  },
});
