import { FREE } from '../../core/cost';
import type { UnitKind } from '../../core/definitions';
import type { Game } from '../../core/game';
import { NONE } from '../../core/lists';
import { fightersAt, unitsAt } from '../../core/units';
import type { Unit } from '../../core/world';
import { fightersNear, healsOneOf, NOBODY_TO_HEAL } from '../shared-abilities';

const inReach = (game: Game, self: Unit): Unit[] => [
  ...fightersNear(game, self),
  ...(self.at === 'center' || self.at === 'office' ? fightersAt(game, 'hospital') : []),
];

export const docSeaver: UnitKind = {
  id: 'doc-seaver',
  title: 'Doc Seaver',
  shortName: 'Seaver',
  icon: 'doctor-face',
  role: 'hero',
  level: 3,
  strength: [3, 1],
  hits: [1, 1],
  move: 4,
  traits: ['scientist', 'catacomb-pass'],
  summary: 'He heals for free, in the Hospital and in the field.',
  abilities: [
    {
      id: 'doctor',
      title: 'Doctor',
      kind: 'character-action',
      text: 'Once per Action Phase, at no Action cost, while he is in a Hospital office: Heal 1 unit in a Hospital bed. This is a normal Heal: it removes a coma or 1 Hit, lowers Infection by 1, and no unit may be Healed twice in a round.',
      ...healsOneOf(
        FREE,
        (game, self) => (self.at === 'office' ? unitsAt(game, 'hospital') : NONE),
        'He must be in a Hospital office, with a patient who has not been healed this round.',
      ),
    },
    {
      id: 'first-aid',
      title: 'First Aid',
      kind: 'character-action',
      text: 'Once per Action Phase, at no Action cost, for 1 Supply: Heal 1 Hero or Civilians unit on his space (himself included) or an adjacent space. From Town Center or a Hospital office this reaches the Hospital beds. He may use both this and Doctor in one phase. This is a normal Heal: it removes a coma or 1 Hit, lowers Infection by 1, and no unit may be Healed twice in a round.',
      ...healsOneOf({ supplies: 1 }, inReach, NOBODY_TO_HEAL),
    },
    {
      id: 'extra-bed',
      title: 'Extra Bed',
      kind: 'passive',
      text: 'While he is in a Hospital office, the Hospital may admit a fourth patient (the normal limit is 3). That patient may stay after he leaves.',
      hooks: { extraBeds: (_, __, self) => self.at === 'office' && 1 },
    },
  ],
};
