import { isTown } from '../../../rules/board/geography';
import type { UnitKind } from '../../../rules/definitions';
import { escort, shotCosts } from '../../level-1/effects/shared-abilities';

declare module '../../../rules/world' {
  interface GameNotes {
    guardReachedTown?: boolean;
  }
}

const id = 'national-guard';

export const nationalGuard: UnitKind = {
  id,
  title: 'National Guard',
  singular: true,
  shortName: 'Guard',
  icon: 'tank',
  role: 'troops',
  strength: [10, 6],
  hits: [3, 3],
  move: 1,
  traits: ['military', 'surface-only'],
  summary: 'Very strong, very slow, and hungry for Ammo.',
  abilities: [
    {
      id: 'arrival',
      title: 'Arrival',
      kind: 'on-entry',
      text: "An Event card brings it to the Story track's Start space. In place of the tunnel, you pick another track.",
    },
    {
      id: 'steady-march',
      title: 'Steady March',
      kind: 'passive',
      text: 'A free move of 1 space, either way, in every PRFN phase. It may be an attack.',
      ...escort,
    },
    {
      id: 'heavy-fire',
      title: 'Heavy Fire',
      kind: 'passive',
      text: 'Its shots cost 2 Ammo.',
      ...shotCosts({ ammo: 2 }),
    },
    {
      id: 'late-issue',
      title: 'Late Issue',
      kind: 'passive',
      text: 'The Super Weapon helps it only once it has reached a Town space or Town Center.',
      hooks: {
        lacksSuperWeapon: (game, unit, self) =>
          unit === self && !isTown(self.at) && !game.world.thisGame.guardReachedTown,
        *atRest(game, _, self) {
          if (isTown(self.at)) game.world.thisGame.guardReachedTown = true;
        },
      },
    },
  ],
};
