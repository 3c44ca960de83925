import type { UnitKind } from '../../../rules/definitions';

export const redDiamondSecurity: UnitKind = {
  id: 'red-diamond-security',
  title: 'Red Diamond Security Service',
  singular: true,
  shortName: 'Security',
  icon: 'cctv-camera',
  role: 'special',
  level: 4,
  strength: [4, 3],
  hits: [2, 2],
  move: 3,
  traits: ['special-civilian', 'police', 'catacomb-pass'],
  summary: 'Guards who know their way around the tunnel.',
  abilities: [
    {
      id: 'tunnel-guards',
      title: 'Tunnel Guards',
      kind: 'on-entry',
      text: 'From Level IV, one such unit starts on the Guard Post and another in the Town Basement. Both may leave the tunnel.',
    },
  ],
};
