import type { Chapter } from '../../../engine/app';

export const THE_EXPANSION: Chapter = {
  title: 'The expansion',
  icon: 'toolbox',
  source: 'expansion',
  rules: [
    {
      id: 'modules.setup',
      title: 'Choosing modules',
      text: [
        'The expansion needs Level II or higher. It has two modules: [Freight Trains](train.setup) and [Rumor Mill](rumor.setup). Neither depends on the other, so play with one, both or none.',
      ],
      rulings: [
        'What belongs to a module that you left out cannot be used.',
        '[Expansion 1](packs.setup) and [Expansion 2](packs.expansion-2) are switched on in the same way at this table, at any level.',
      ],
    },
  ],
};

export const AT_THIS_TABLE: Chapter = {
  title: 'At this table',
  icon: 'rolling-dices',
  source: 'ours',
  rules: [
    {
      id: 'round.decision',
      title: 'When the game asks',
      text: [
        'Whenever a rule leaves a choice to you, the game stops and asks. Until you have answered, the only other thing you can do is play something marked "any time", such as certain Keep cards and [Secure rumors](rumor.secure).',
      ],
      rulings: [
        'A question with only one possible answer is not asked.',
        'Whatever an any-time play sets off waits until the fight or the question in hand is over.',
      ],
    },
    {
      id: 'cards.any-time',
      title: 'Cards for any time',
      text: [
        'A Keep card or [Secure rumor](rumor.secure) marked "any time" can be played whenever the game waits for you.',
      ],
      rulings: [
        'The game also stops to offer it just before a harm that it could prevent or lessen: the Chaos pool running out, Infection reaching 13, an Outbreak check that could fail, Hits for lack of Supplies, or Zeds moving onto Refugees whom it would move away.',
        'After a play, the harm is worked out afresh. A card that you cannot pay for, or that would change nothing, is not offered.',
      ],
    },
    {
      id: 'action.unknown',
      title: 'An order the game does not know',
      text: [
        'The game was handed something that is not one of its [orders](action.pay), so it changed nothing. The buttons of the table never do this. Look for a slip in the scenario file or saved game that the order came from.',
      ],
    },
  ],
};
