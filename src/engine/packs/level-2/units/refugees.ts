import type { UnitKind } from '../../../rules/definitions';
import { devoured, fleeing } from '../../level-1/effects/shared-texts';

export const refugeesKind: UnitKind = {
  id: 'refugees',
  title: 'Refugees',
  shortName: 'Refugees',
  icon: 'run',
  role: 'refugees',
  strength: [1, 1],
  hits: [1, 0],
  move: 1,
  traits: ['non-combatant'],
  summary: 'They flee toward town. Each one saved is worth 3 points.',
  abilities: [
    fleeing,
    devoured,
    {
      id: 'reach-safety',
      title: 'Reach Safety',
      kind: 'reaction',
      text: 'Town Center sends them on to the Refugee Camp for good, and Infection rises by 1.',
    },
    {
      id: 'equip',
      title: 'Equip',
      kind: 'passive',
      text: 'Free, once a round, in the Action Phase: Refugees in the Camp leave the game, and ordinary Civilians return from the Cemetery to Town Center, just turned to their reduced side.',
    },
  ],
};
