import type { UnitKind } from '../../../rules/definitions';
import { slipsAway, spreadDisease, tagsAlong } from '../../level-1/effects/shared-texts';

export const noelleRazer: UnitKind = {
  id: 'noelle-razer',
  title: 'Noelle "Hell" Razer',
  singular: true,
  shortName: 'Noelle',
  icon: 'evil-hand',
  role: 'spreader',
  strength: [3, 2],
  hits: [2, 2],
  move: 1,
  traits: ['spreader'],
  summary: 'Once off their Start space, they add 1 Infection every round.',
  ruling: 'The 2 Hits on each side are unconfirmed.',
  abilities: [
    {
      id: 'arrival',
      title: 'Arrival',
      kind: 'on-entry',
      text: "An Event card brings her to the Story track's Start space.",
    },
    spreadDisease,
    tagsAlong,
    slipsAway,
  ],
};
