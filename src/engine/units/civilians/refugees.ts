import type { UnitKind } from '../../core/definitions';

export const refugeesKind: UnitKind = {
  id: 'refugees',
  title: 'Refugees',
  shortName: 'Refugees',
  icon: 'run',
  role: 'refugees',
  level: 2,
  strength: [1, 1],
  hits: [1, 0],
  move: 1,
  traits: ['non-combatant'],
  summary: 'They flee toward town. Each one saved is worth 3 points.',
  abilities: [
    {
      id: 'fleeing',
      title: 'Fleeing',
      kind: 'passive',
      text: 'Moves 1 space toward Town Center for each Refugee move spent on it in the PRFN phase (at most 1 per unit per phase), and 1 space per Move Action, even from a space with Chaos. It may not move into Zeds. It takes no other Action, never fights or retreats, and does not count toward stacking.',
    },
    {
      id: 'devoured',
      title: 'Devoured',
      kind: 'reaction',
      text: 'If Zeds hold its space with no Hero, Civilians or Looters unit there, Infection rises by 2 and it makes a saving roll (success: a Hospital bed, in a coma; failure: the Cemetery). Any single Hit also forces that saving roll. Once Healed it can be discharged to the Refugee Camp.',
    },
    {
      id: 'reach-safety',
      title: 'Reach Safety',
      kind: 'reaction',
      text: 'On entering Town Center, Infection rises by 1 and it goes to the Refugee Camp, which it cannot move out of.',
    },
    {
      id: 'equip',
      title: 'Equip',
      kind: 'passive',
      text: 'Once per round, in the Action Phase and at no Action cost, you may remove 1 Refugees unit in the Refugee Camp from the game to return 1 ordinary Civilians unit from the Cemetery to Town Center, on its reduced side with no Hits.',
    },
  ],
};
