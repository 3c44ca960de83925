import { isTown } from '../../board/geography';
import { placeRumor } from '../rumor';

export const weaponsControlOffice = placeRumor({
  id: 'weapons-control-office',
  title: 'Weapons Control Office',
  icon: 'ammo-box',
  summary: 'Foraging in town finds 1 Ammo on a 1 or 2.',
  text: 'It goes in Town Center. From then on, a Forage result of 1 or 2 on a Town space finds 1 Ammo.',
  ruling: 'Town Center is a Town space; Villages are not. The result is the die after its modifiers.',
  sites: () => ['center'],
  hooks: {
    forageFind: (_, { unit, result }) => isTown(unit.at) && result <= 2 && { stock: 'ammo', amount: 1 },
  },
});
