import type { Game } from '../../../kernel/game';
import { FREE } from '../../../rules/cost';
import type { UnitKind } from '../../../rules/definitions';
import { fightersAt, unitsAt } from '../../../rules/units';
import type { Unit } from '../../../rules/world';
import { fightersNear, healsOneOf, NOBODY_TO_HEAL } from '../../level-1/effects/shared-abilities';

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
      text: 'Free, once a round, from a Hospital office: Heal a unit in a bed. As with any Heal, Infection drops by 1, and a unit gets only one a round.',
      ...healsOneOf(
        FREE,
        (game, self) => (self.at === 'office' ? unitsAt(game, 'hospital') : []),
        'He must be in a Hospital office, with a patient who has not been healed this round.',
      ),
    },
    {
      id: 'first-aid',
      title: 'First Aid',
      kind: 'character-action',
      text: 'Once a round, for 1 Supply and no Action: Heal a fighter on or next to his space, himself included. From Town Center or an office he also reaches the beds. He may use Doctor in the same round. As with any Heal, Infection drops by 1, and a unit gets only one a round.',
      ...healsOneOf({ supplies: 1 }, inReach, NOBODY_TO_HEAL),
    },
    {
      id: 'extra-bed',
      title: 'Extra Bed',
      kind: 'passive',
      text: 'With him in an office, the Hospital takes a fourth patient, who keeps the bed if he leaves.',
      hooks: { extraBeds: (_, __, self) => self.at === 'office' && 1 },
    },
  ],
};
