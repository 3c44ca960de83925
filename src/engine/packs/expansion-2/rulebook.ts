import type { Chapter } from '../../rules/chapter';

export const CHAPTER: Chapter = {
  title: 'Expansion 2',
  icon: 'chainsaw',
  source: 'base',
  rules: [
    {
      id: 'packs.expansion-2',
      title: 'What Expansion 2 adds',
      text: [
        'Expansion 2 can join a game of any level. It brings [Betty Bolivar](unit/betty-bolivar) from Level I, and six Event cards, of which [three are mixed in](packs.events).',
      ],
    },
    {
      id: 'packs.other-track',
      title: 'New ways for Zeds to activate',
      text: [
        'Where an Event card says Another track, you choose one that it has not activated yet. Track with the fewest Zeds is found once, as the Zeds Phase starts, counting every Zed on it; you break ties.',
        'Where it says Start spaces, each mob on a Start space moves 1 space and nothing else does. An empty track gets no new Zed, and Fast and Wolf Zeds take no second move.',
      ],
      rulings: ['You choose the order in which the Start spaces empty.'],
    },
  ],
};
