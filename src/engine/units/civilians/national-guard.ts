import { isTown } from '../../board/geography';
import type { UnitKind } from '../../core/definitions';
import { isUsed, markUsed } from '../../core/uses';
import { escort, shotCosts } from '../shared-abilities';

const id = 'national-guard';

export const nationalGuard: UnitKind = {
  id,
  title: 'National Guard',
  shortName: 'Guard',
  icon: 'tank',
  role: 'troops',
  level: 2,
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
      text: 'Enters by Event card on the Start space of the Story track; if that is the tunnel, the players choose a surface track.',
    },
    {
      id: 'steady-march',
      title: 'Steady March',
      kind: 'passive',
      text: 'In each PRFN phase it may move 1 space in either direction for free, attacking any Zeds or Looters it moves into.',
      ...escort,
    },
    {
      id: 'heavy-fire',
      title: 'Heavy Fire',
      kind: 'passive',
      text: 'Each of its Gunfire attacks uses 2 Ammo.',
      ...shotCosts({ ammo: 2 }),
    },
    {
      id: 'late-issue',
      title: 'Late Issue',
      kind: 'passive',
      text: 'It gets no Super Weapon benefit until it has been on a Town space or in Town Center, and keeps the benefit from then on.',
      hooks: {
        lacksSuperWeapon: (game, unit, self) => unit === self && !isTown(self.at) && !isUsed(game, 'game', id),
        *atRest(game, _, self) {
          if (isTown(self.at) && !isUsed(game, 'game', id)) markUsed(game, 'game', id);
        },
      },
    },
  ],
};
