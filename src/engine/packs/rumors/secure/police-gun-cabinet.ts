import { windfallRumor } from '../rumor';

export const policeGunCabinet = windfallRumor(
  {
    id: 'police-gun-cabinet',
    title: 'Police Gun Cabinet',
    icon: 'lockers',
    summary: 'Any time: gain 5 Ammo.',
    text: 'At any time: gain 5 Ammo.',
  },
  'ammo',
  5,
);
