import type { UnitKind } from '../../../rules/definitions';
import { isCivilians } from '../../../rules/roles';
import { fightersNear, givesAction, longRange, reroll } from '../effects/shared-abilities';

export const sheriffHunt: UnitKind = {
  id: 'sheriff-hunt',
  title: 'Sheriff Hunt',
  shortName: 'Hunt',
  icon: 'law-star',
  role: 'hero',
  strength: [5, 3],
  hits: [1, 1],
  move: 4,
  traits: ['police', 'tenacious', 'catacomb-pass'],
  summary: 'A strong fighter who puts Civilians to work.',
  ruling: 'Leadership does not reach Refugees.',
  abilities: [
    {
      id: 'leadership',
      title: 'Leadership',
      kind: 'character-action',
      knack: { grants: 'civilians' },
      text: 'Free, once a round: Civilians of any kind on or next to his space gain 1 Action of their own for this Action Phase. The Rangers count; the National Guard does not.',
      ...givesAction(
        (game, self) => fightersNear(game, self).filter((unit) => isCivilians(unit) && !unit.coma),
        'No Civilians are on his space or next to it.',
      ),
    },
    longRange,
    reroll,
  ],
};
