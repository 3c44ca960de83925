import type { UnitKind } from '../../core/definitions';

export const redDiamondSecurity: UnitKind = {
  id: 'red-diamond-security',
  title: 'Red Diamond Security Service',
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
      text: "There are 2 identical units. From level 4 up, one starts on the Guard Post (tunnel #2) and the other on the tunnel's Town space (#0). They may also move on the surface normally.",
    },
  ],
};
