import { attachRumor } from '../rumor';

export const darpaBattlesuit = attachRumor({
  id: 'darpa-battlesuit',
  title: 'DARPA Battlesuit',
  icon: 'battle-gear',
  summary: 'Its wearer deals 2 more Hits in Hand-to-hand, and stops half of all Hits.',
  text: 'In Hand-to-hand, attacking or defending, its wearer deals 2 extra Hits. It is also Tenacious: each Hit on it is rolled against, and 4-6 stops it. A wearer that was Tenacious already gets two dice against each Hit, and needs only one to succeed.',
  ruling:
    'The 2 Hits are dealt even on top of a result of 0, but the table still says who retreats. A protection weaker than Tenacious also keeps its own die.',
  hooks: {
    extraHits: (_, { fighter }, holder) => fighter === holder && 2,
    protection: (_, unit, holder) => unit === holder && [4, 5, 6],
  },
});
