import { isTown } from '../../../rules/board/geography';
import { placeRumor } from '../rumor';

export const weaponsControlOffice = placeRumor({
  id: 'weapons-control-office',
  title: 'Weapons Control Office',
  icon: 'ammo-box',
  summary: 'Foraging in town now finds 1 Ammo when you roll a 1 or 2.',
  text: 'It goes in Town Center. From then on, Foraging on a Town space turns up 1 Ammo with a 1 or a 2.',
  ruling: 'Town Center is a Town space; Villages are not. Apply modifiers first, then look for the 1 or 2.',
  sites: () => ['center'],
  hooks: {
    forageFind: (_, { unit, result }) => isTown(unit.at) && result <= 2 && { stock: 'ammo', amount: 1 },
  },
});
