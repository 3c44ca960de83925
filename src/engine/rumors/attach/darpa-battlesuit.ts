import { attachRumor } from '../rumor';

export const darpaBattlesuit = attachRumor({
  id: 'darpa-battlesuit',
  title: 'DARPA Battlesuit',
  icon: 'battle-gear',
  summary: '2 more Hits in Hand-to-hand, and Tenacious.',
  text: 'Its holder deals 2 more Hits in every Hand-to-hand fight, and rolls a die against each Hit it would take: 4-6 prevents it. A holder with a protection of its own rolls a die for each, and either one prevents the Hit.',
  ruling:
    'The extra Hits count attacking or defending, even where the table gives none, and do not change who retreats. A protection weaker than Tenacious also keeps its own die.',
  hooks: {
    extraHits: (_, { fighter }, holder) => fighter === holder && 2,
    protection: (_, unit, holder) => unit === holder && [4, 5, 6],
  },
});
