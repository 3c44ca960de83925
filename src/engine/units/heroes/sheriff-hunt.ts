import type { UnitKind } from '../../core/definitions';
import { isCivilians } from '../../core/roles';
import { fightersNear, givesAction, longRange, reroll } from '../shared-abilities';

export const sheriffHunt: UnitKind = {
  id: 'sheriff-hunt',
  title: 'Sheriff Hunt',
  shortName: 'Hunt',
  icon: 'law-star',
  role: 'hero',
  level: 1,
  strength: [5, 3],
  hits: [1, 1],
  move: 4,
  traits: ['police', 'tenacious', 'catacomb-pass'],
  summary: 'A strong fighter who puts Civilians to work.',
  ruling:
    'One wording lets Leadership target Refugees; the later one names Rangers instead. Chosen: the later one, so no Refugees.',
  abilities: [
    {
      id: 'leadership',
      title: 'Leadership',
      kind: 'character-action',
      text: 'Once per Action Phase, at no Action cost: give 1 free Action, for this phase, to 1 Civilians unit (ordinary, heroic or special, Rangers included, but not the National Guard) on his space or an adjacent space.',
      ...givesAction(
        (game, self) => fightersNear(game, self).filter((unit) => isCivilians(unit) && !unit.coma),
        'No Civilians are on his space or next to it.',
      ),
    },
    {
      id: 'long-range',
      title: 'Long Range',
      kind: 'passive',
      text: 'May use Gunfire on a space 2 spaces away, with 1 shift against the players. Not on the tunnel track and not through Town Center.',
      ...longRange,
    },
    {
      id: 'reroll',
      title: 'Reroll',
      kind: 'reaction',
      text: 'Once in each Hand-to-hand this unit fights, attacking or defending, you may reroll both dice. The second roll stands.',
      ...reroll,
    },
  ],
};
