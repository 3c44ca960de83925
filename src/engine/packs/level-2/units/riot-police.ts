import type { UnitKind } from '../../../rules/definitions';

export const riotPolice: UnitKind = {
  id: 'riot-police',
  title: 'F.D.P.D. Riot Police',
  shortName: 'Riot Police',
  icon: 'riot-shield',
  role: 'heroic',
  strength: [5, 3],
  hits: [2, 2],
  move: 3,
  traits: ['police', 'no-gunfire'],
  summary: 'They fight and restore order without spreading Infection.',
  abilities: [
    {
      id: 'protective-gear',
      title: 'Protective Gear',
      kind: 'passive',
      text: 'They add no Infection by fighting or by restoring order.',
      hooks: {
        fightInfection: (_, { fighter }, self) => fighter === self && 0,
        orderInfection: (_, keepers, self) => keepers.includes(self) && 0,
      },
    },
  ],
};
