import type { UnitKind } from '../../../rules/definitions';
import { randomNewcomer } from '../../../rules/round/reinforcements';

const id = 'clarion-courier';

export const clarionCourier: UnitKind = {
  id,
  title: 'Clarion Courier',
  singular: true,
  shortName: 'Courier',
  icon: 'newspaper',
  role: 'heroic',
  strength: [1, 1],
  hits: [2, 2],
  move: 3,
  traits: [],
  summary: 'The town paper: it brings a helper, and lets Town Center defend itself.',
  ruling: 'Thrift works in every phase, not only in the Eat Phase.',
  abilities: [
    {
      id: 'call-for-help',
      title: 'Call for Help',
      kind: 'on-entry',
      text: 'They bring a random heroic Civilian to Town Center, also at setup: one of this level or lower that is neither in play nor in the Cemetery.',
      onEntry: (game) => randomNewcomer(game, 'heroic', ['center'], id),
    },
    {
      id: 'final-defence',
      title: 'Final Defence',
      kind: 'passive',
      text: 'Zeds that enter Town Center must first beat a fighter there, if there is one. The defender has the Terrain shift of a Town space. If it wins, the Zeds retreat and the game goes on; if not, the game is lost.',
      hooks: { holdsCenter: () => true },
    },
    {
      id: 'thrift',
      title: 'Thrift',
      kind: 'passive',
      text: 'Of the Supplies that you spend in a phase, the second is free.',
      hooks: {
        freeSupplies(game, amount) {
          const spent = game.world.thisPhase.suppliesSpent ?? 0;
          return spent < 2 && spent + amount >= 2 && 1;
        },
      },
    },
  ],
};
