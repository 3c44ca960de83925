import type { UnitKind } from '../../../rules/definitions';
import { slipsAway, spreadDisease, tagsAlong } from '../effects/shared-texts';

export const infectedVermin: UnitKind = {
  id: 'infected-vermin',
  title: 'Infected Vermin',
  shortName: 'Vermin',
  icon: 'rat',
  role: 'spreader',
  strength: [2, 1],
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
      text: 'A Story card brings them to the Start space of the track with the most Zeds (you break ties).',
    },
    spreadDisease,
    tagsAlong,
    slipsAway,
  ],
};
