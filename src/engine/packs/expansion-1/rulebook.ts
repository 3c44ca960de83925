import type { Chapter } from '../../rules/chapter';

export const CHAPTER: Chapter = {
  title: 'Expansion 1',
  icon: 'horse-head',
  source: 'base',
  rules: [
    {
      id: 'packs.setup',
      title: 'What Expansion 1 adds',
      text: [
        'Expansion 1 can join a game of any level. It brings [May Hauser](unit/may-hauser) from Level I, [General Lee](unit/general-lee) and the [Chess Club](unit/chess-club) from Level II, and [Carter](unit/big-wheels-carter) from Level III. The team is still four Heroes and one heroic Civilian. In the Basic Game only its cards join.',
        'Its four Story cards are shuffled into the Story deck, and half of all games end on its [Final Wave](event/finale-all-tracks-blue).',
      ],
      rulings: [
        'We have seen no printed rules for Expansions 1 and 2. They follow a public fan adaptation, and so may the levels of their cards.',
      ],
    },
    {
      id: 'packs.events',
      title: 'Mixing in the Event cards of Expansions 1 and 2',
      text: [
        'The new Event cards make the night longer. Half of those that are switched on are drawn at random and shuffled into their own Acts: 1 with Expansion 1, 3 with Expansion 2, 4 with both. The National Guard card still lies tenth from the bottom.',
      ],
    },
    {
      id: 'packs.trains',
      title: 'Expansions 1 and 2 with trains and rumors',
      text: [
        'Carter drives a Vehicle and General Lee is an animal, so [neither rides a train](train.no-ride). All five new units can discover rumors and hold them. Carter reveals nothing on a space that he only drives through.',
      ],
      rulings: [
        "General Lee's rider boards a train only after dismounting. For rumors the two are separate units.",
        "A train's move is a Move Action: Denial, Hush and Missing Daughter restrict it, and Eager grants it. Panic and Get Moving do not make it free. Turning is never restricted or free.",
        'A Move Action that a card makes free is still closed to a unit that is Defiant, on Chaos or in a coma.',
      ],
    },
  ],
};
