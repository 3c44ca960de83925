import { type Chapter, PRINTED_TABLES } from '../../../engine/app';

export const THE_GAME: Chapter = {
  title: 'Winning and setting up',
  icon: 'sunrise',
  source: 'base',
  rules: [
    {
      id: 'end.win',
      title: 'How you win',
      text: [
        'Hold Farmingdale until dawn. Each [round](round.sequence) turns one Event card, and the last card is the finale. If you have not [lost](end.lose) when its Action Phase comes, everyone wins together.',
        'A Night has goals of its own in place of this, and you win by meeting them all. Each says when it is judged: at any time, at dawn or all night. If all can be met at any time, the last of them wins on the spot. A side goal only adds a star to a win. Tap the goals over the board to read them.',
      ],
    },
    {
      id: 'end.lose',
      title: 'How you lose',
      text: [
        'There are two ways, and both end the game on the spot. One is a single Zed setting foot in Town Center. The other is having to [place Chaos](zeds.arrive) when no marker is left in the pool.',
        'A Night is also lost with any one of its goals: at dawn if it is not met, or at once if it had to hold all night or can no longer be reached. Missing a side goal loses only its star.',
      ],
    },
    {
      id: 'end.score',
      title: 'The score',
      text: ['Won or lost, the night is scored by what is left of the town.'],
      table: {
        caption: 'Points',
        rows: [
          ['For', 'Points'],
          ['Each living fighter', '+1'],
          ['Each living Refugees or Villagers unit', '+3'],
          ['At least 2 Supplies', '+1'],
          ['At least 2 Ammo', '+1'],
          ['Infection no higher than 6', '+1'],
          ['The Antidote', '+1'],
          ['Each Super Weapon part', '+1'],
          ['Each Chaos marker on the map', '−1'],
          ['Each Event card still face down', '−1'],
        ],
      },
    },
    {
      id: 'setup.board',
      title: 'Setting up the board',
      text: [
        'Every Start space gets a Zed from the bag. Every Village gets Villagers and a random unit of [Defiant](action.defiant) Civilians. One more Civilians unit stands in Town Center, and the seventh is kept spare.',
        'Four Heroes and one unit of heroic Civilians join it there, picked or drawn from those that the level allows, and whatever they do on entering play happens now. At Levels IV and V the Red Diamond Security Service guards the Town Basement and the Guard Post.',
        'Two dice fill the stores: their total in Supplies, and 6 less the smaller die in Ammo. Infection starts at 0. There are 10 Chaos markers in the pool, or 12 at Levels IV and V.',
      ],
    },
    {
      id: 'setup.decks',
      title: 'Building the decks',
      text: [
        'Cards above your level stay in the box. The Event deck runs through four Acts in order, each a shuffled mix of special and normal cards, and closes with a random finale. From Level II, the National Guard card is slipped in tenth from the bottom. The Story deck is simply shuffled.',
      ],
      table: { caption: 'Event cards for Acts 1 to 4', rows: PRINTED_TABLES.decks },
    },
    {
      id: 'players.heroes',
      title: 'Two to four players',
      text: [
        'The town always starts with four Heroes. Each player takes one as their own, and gets 1 Player Action a round. Everything else is held in common. Ask before you act with the Hero of another player.',
        'If your Hero is buried, adopt a Hero or heroic Civilians unit that belongs to nobody.',
      ],
    },
    {
      id: 'players.pressure',
      title: 'Pressure',
      text: [
        'More players have more Actions, so some Event cards push back. Their Pressure happens once with two players, twice with three and three times with four.',
        'Move: of the mobs that are able to advance and that this Pressure has not moved yet, the strongest steps inward. Between equals, the one closer to town goes; after that you decide.',
        'Place: a new Zed appears at the Start of whichever track is emptiest of them. You settle a tie.',
      ],
    },
  ],
};

export const THE_BOARD: Chapter = {
  title: 'The board',
  icon: 'treasure-map',
  source: 'base',
  rules: [
    {
      id: 'board.tracks',
      title: 'Tracks and spaces',
      text: [
        'Zeds come down four tracks, and from Level IV through the [tunnel](tunnel.catacombs) as a fifth. A track begins at its Start space and counts down to #0, a Town space. Town Center, itself a named Town space, is the only place where tracks touch.',
        'Beside Town Center lies the Hospital with its 3 beds. Level III opens 2 Hospital offices and 1 place in the Laboratory, all for Scientists only. The Refugee Camp and the Cemetery are not on the map.',
      ],
      table: { caption: 'Named spaces', rows: PRINTED_TABLES.map },
    },
    {
      id: 'board.stacking',
      title: 'The stacking limit',
      text: [
        'Each side has two places on a space: 2 fighters, 2 Zeds. In the tunnel it is one each, apart from the Start space and #0. Any number fit in Town Center and in the Catacombs.',
        "Trains, Refugees, Villagers and Spreaders need no place. Looters take a fighter's place, though not from someone they are fighting. The limit applies where a fighter stops, so it can walk through a full space.",
      ],
    },
    {
      id: 'board.terrain',
      title: 'Terrain',
      text: [
        'Good ground shifts a [fight](fight.attack) toward the defender. Where several kinds apply, use only the highest. [Cover behind a train](train.cover) comes on top.',
      ],
      table: {
        caption: 'Terrain shifts',
        rows: [
          ['Defending on', 'Shifts'],
          ['A named space or a Village', '1'],
          ['A Town space', '2'],
          ['A Barricade', '2'],
          ['A Stronghold', '3'],
        ],
      },
      rulings: [
        "Terrain serves only the players' side of the table. Zeds never get it, and Looters get it only against Zeds.",
      ],
    },
    {
      id: 'board.no-entry',
      title: 'No Entry',
      text: [
        'This marker shuts a space to everyone until the Organization Phase clears it. Zeds that would step onto it wait where they are, and a retreating unit skips over it.',
      ],
    },
    {
      id: 'board.bridge',
      title: 'The bridge and the Ferry',
      text: [
        'A Destroyed Bridge marker closes the Suspension Bridge to all but the Zeds. A unit in retreat skips the space.',
        'For 1 Action, a fighter on the bridge or beside it changes the marker to the Ferry. The space is then open again, but a unit that steps onto it goes no farther in that move. [Trains](train.bridge) do better.',
      ],
    },
    {
      id: 'resources.limit',
      title: 'Supplies, Ammo and Infection',
      text: [
        'The town can store 20 Supplies and 20 Ammo; anything more is wasted. Infection [tops out at 13](infection.unchecked). None of the three drops below 0.',
      ],
    },
  ],
};
