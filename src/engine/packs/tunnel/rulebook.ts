import type { Chapter } from '../../rules/chapter';

export const CHAPTER: Chapter = {
  title: 'The tunnel',
  icon: 'crossed-bones',
  source: 'base',
  rules: [
    {
      id: 'tunnel.catacombs',
      title: 'The Catacombs',
      text: [
        'At Levels IV and V, tunnel spaces #3 and #5 are Catacombs. Getting out takes a die roll, except for a unit that [knows the way](trait/catacomb-pass). Each Zed rolls for itself, beginning with the strongest.',
        'On 1 to 3 the unit moves as it meant to. On 4 or 5 it stays. On 6 it is lost, and a second die gives the number of the tunnel space where it turns up, attacking any enemy there.',
        'A lost unit that rolls the space it is already on is never seen again: it dies without a saving roll. If the space it rolls is full, a Zed remains where it was, while a fighter carries on toward town.',
      ],
      rulings: ['A retreat leaves the Catacombs without a roll.'],
    },
  ],
};
