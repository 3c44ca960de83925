import type { UnitKind } from '../../core/definitions';
import { timesUsed } from '../../core/uses';
import { randomNewcomer } from '../../round/reinforcements';

const id = 'clarion-courier';

export const clarionCourier: UnitKind = {
  id,
  title: 'Clarion Courier',
  shortName: 'Courier',
  icon: 'newspaper',
  role: 'heroic',
  level: 3,
  strength: [1, 1],
  hits: [2, 2],
  move: 3,
  traits: [],
  summary: 'The town paper: it brings help, and a last chance.',
  ruling: 'Thrift is worded for every phase but is also played as applying only in the Eat Phase. Chosen: every phase.',
  abilities: [
    {
      id: 'call-for-help',
      title: 'Call for Help',
      kind: 'on-entry',
      text: "When they enter play, setup included, also place 1 random available (of this game's level or lower, not in play and not in the Cemetery) heroic Civilian in Town Center.",
      onEntry: (game) => randomNewcomer(game, 'heroic', ['center'], id),
    },
    {
      id: 'final-defence',
      title: 'Final Defence',
      kind: 'passive',
      text: "While they are in play, Zeds entering Town Center do not win at once if a Hero or Civilians unit is there. Choose a defender and fight Hand-to-hand, with Town Center's Terrain shift. If the Zeds win it, the players lose the game; otherwise the Zeds retreat and play continues.",
      hooks: { holdsCenter: () => true },
    },
    {
      id: 'thrift',
      title: 'Thrift',
      kind: 'passive',
      text: 'In each phase, the second Supply the players spend is free.',
      hooks: {
        freeSupplies(game, amount) {
          const spent = timesUsed(game, 'phase', 'supply-spent');
          return spent < 2 && spent + amount >= 2 && 1;
        },
      },
    },
  ],
};
