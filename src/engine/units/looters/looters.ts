import type { UnitKind } from '../../core/definitions';

export const lootersKind: UnitKind = {
  id: 'looters',
  title: 'Looters',
  shortName: 'Looters',
  icon: 'bandit',
  role: 'looters',
  level: 2,
  strength: [6, 3],
  hits: [3, 3],
  move: 1,
  traits: ['looter', 'surface-only'],
  summary: 'They fight everyone on their way to rob the town.',
  ruling:
    'Its 3 Hits per side are not confirmed by a card. The loss at Town Center could be read as that amount of each resource; chosen: one combined total.',
  abilities: [
    {
      id: 'arrival',
      title: 'Arrival',
      kind: 'on-entry',
      text: 'Enters by Event card at the start of the PRFN phase, on the Start space of the surface track with the most Chaos (players break ties), and moves in that same phase.',
    },
    {
      id: 'advance',
      title: 'Advance',
      kind: 'passive',
      text: "Not a Player unit. First thing in each PRFN phase it moves 1 space toward Town Center; it cannot enter Destroyed Bridge or No Entry. It attacks any Zeds, Heroes or Civilians on the space it enters in Hand-to-hand, and defends against them, but ignores Refugees and Villagers. Against Zeds it uses the players' side of the combat table; against Player units it uses the Zeds' side, and that combat does not raise Infection. When it loses it retreats toward the Start space. It restores order like a Player unit and gets no saving roll.",
    },
    {
      id: 'plunder',
      title: 'Plunder',
      kind: 'reaction',
      text: 'When it reaches Town Center, lose a total of Supplies and Ammo equal to its current Strength, split as you like (no penalty for a shortfall). Then remove it from the game.',
    },
  ],
};
