import { windfallRumor } from '../rumor';

export const giantHardwareStore = windfallRumor(
  {
    id: 'giant-hardware-store',
    title: 'Giant Hardware Store',
    icon: 'toolbox',
    summary: 'Any time: gain 7 Supplies.',
    text: 'At any time: gain 7 Supplies.',
    ruling: 'The game offers it before the Eat Phase costs any Hits.',
  },
  'supplies',
  7,
);
