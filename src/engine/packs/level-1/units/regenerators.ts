import type { UnitKind } from '../../../rules/definitions';
import { recover } from '../effects/recovery';

const id = 'regenerators';

export const regenerators: UnitKind = {
  id,
  title: 'Regenerators',
  shortName: 'Regenerators',
  icon: 'regeneration',
  role: 'super-zed',
  strength: [4, 3],
  hits: [3, 3],
  move: 1,
  traits: ['super-zed'],
  summary: 'They recover a Hit whenever they activate.',
  abilities: [
    {
      id: 'regenerate',
      title: 'Regenerate',
      kind: 'passive',
      text: 'They lose 1 Hit whenever they activate, before they move. That can turn them back to their full side.',
      hooks: {
        *mobActivated(game, { zeds, cancelled }, self) {
          if (!cancelled && zeds.includes(self)) recover(game, self, id);
        },
      },
    },
  ],
};
