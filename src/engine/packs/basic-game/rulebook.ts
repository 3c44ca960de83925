import type { Chapter } from '../../rules/chapter';

export const CHAPTER: Chapter = {
  title: 'The Basic Game',
  icon: 'seedling',
  source: 'base',
  rules: [
    {
      id: 'basic.setup',
      title: 'What the Basic Game is',
      text: [
        'The Basic Game is the shortest way in: move, shoot and fight until dawn. You lose only if a Zed enters Town Center. A round has three phases: the Zeds move, you act, and whatever lasted the round ends.',
        'Your team is always Captain Piazza, Mayor Hernandez, Deputy Schmidt, Sheriff Hunt and the Farmingdale Furies, with 4 Ammo. The Zeds and Civilians are [set up as usual](setup.board). No other Hero ever joins.',
        'The Basic Game goes without Infection, Supplies, the Hospital, Chaos, Barricades and Refugees. Where a card or an ability needs one of them, that part is skipped and the rest applies. [Level I](outbreak.setup) adds the first three.',
      ],
      rulings: [
        'We have seen no printed rules for the Basic Game and Level I. They follow a public fan adaptation.',
        'Easier Night gives its Actions and Ammo.',
      ],
    },
    {
      id: 'basic.forage',
      title: 'Foraging in the Basic Game',
      text: [
        'In the Basic Game, [Forage](action.forage) finds only Ammo. At Lucky Strike Mine a 4 or 5 finds 1 and a 6 finds 2. On any other named space a 6 finds 1.',
      ],
      rulings: ['Nobody may Forage on The Farm, where it could never succeed.'],
    },
    {
      id: 'basic.save',
      title: 'Saving rolls in the Basic Game',
      text: [
        'In the Basic Game a killed fighter always rolls a die. On 1 to 3 it goes to the Cemetery. On 4 to 6 it turns up in Town Center with no Hit markers: a Hero at full Strength, Civilians on their reduced side. It may act in the same round, and can be saved any number of times.',
      ],
    },
    {
      id: 'basic.score',
      title: 'Scoring the Basic Game',
      text: [
        'The Basic Game scores 1 point for each fighter alive and 1 for holding 2 or more Ammo, less 1 for each Event card that was never revealed. The best score is 13.',
      ],
    },
  ],
};
