import type { Chapter } from '../../rules/chapter';

export const CHAPTER: Chapter = {
  title: 'Research',
  icon: 'microscope',
  source: 'base',
  rules: [
    {
      id: 'research.action',
      title: 'Research',
      text: [
        'From Level III, a Scientist in the Laboratory can try for the next Research card. An attempt costs 1 Action and the Supplies on the current card, and succeeds if one die reaches the target on that card. The next card then replaces it and takes effect.',
        'You may keep trying after a failure, but a success ends Research for the round. A card that some other effect turns up is not such a success. The prizes are the [Antidote](research/antidote) and the [Super Weapon](research/super-weapon-1).',
      ],
    },
    {
      id: 'research.deck',
      title: 'The Research deck',
      text: [
        'Research opens on its starting card. Next come the early cards, 3 in a short game and one more for each step up in length. Below them all the breakthroughs are shuffled together with two late cards drawn at random.',
      ],
    },
  ],
};
