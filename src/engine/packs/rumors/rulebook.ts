import type { Chapter } from '../../rules/chapter';

export const CHAPTER: Chapter = {
  title: 'Rumor Mill',
  icon: 'magnifying-glass',
  source: 'expansion',
  rules: [
    {
      id: 'rumor.setup',
      title: 'The stack of rumors',
      text: [
        'All 16 rumors are mixed into one face-down stack. Even on the board, a rumor keeps its secret until a unit [reveals](rumor.reveal) it. It then turns out to be an item to [Attach](rumor.attach), a location to [Place](rumor.location), or a find to [Secure](rumor.secure).',
      ],
    },
    {
      id: 'rumor.place',
      title: 'Where rumors land',
      text: [
        'Refugees bring news. Each time a Refugees unit [enters the Camp](refugees.arrive), a [Story card](story.draw) is drawn to name a track, and the top rumor goes there face down.',
        'It lands under the strongest Zed or mob of that track, counting only spaces that have no rumor yet. You settle a tie. Nothing lands if no Zeds qualify, or if the strongest are on the Start space.',
      ],
      rulings: [
        'A space with a revealed Place rumor already has its rumor.',
        'A rumor that finds no space returns, unseen, to the top of the stack.',
        "The order is: Infection for the Refugees, then the rumor, then the Story card's own effect.",
        'Once the stack has run out, arriving Refugees draw no Story card.',
      ],
    },
    {
      id: 'rumor.who',
      title: 'Who can discover a rumor',
      text: [
        'It takes a Hero, heroic Civilians or special Civilians to get to the bottom of a rumor. Ordinary Civilians, Refugees, the National Guard, Anti units and trains can stand on one all night and learn nothing.',
      ],
      rulings: [
        "The Rangers and Petra's Angels count as special Civilians. We take the rulebook's mention of the Red Diamond Security Service to be just one case.",
        'This game has no Anti units.',
      ],
    },
    {
      id: 'rumor.reveal',
      title: 'Revealing a rumor',
      text: [
        'Bring [a unit that can discover it](rumor.who) onto the space of the rumor and pay 1 Action to turn it face up. If there is no hurry, [wait a round](rumor.wait) and save the Action.',
      ],
    },
    {
      id: 'rumor.chaos',
      title: 'Chaos hides a rumor',
      text: [
        'Under a Chaos marker a rumor stays face down, whether you would pay or wait. [Restore order](organization.order) there first.',
      ],
    },
    {
      id: 'rumor.wait',
      title: 'Waiting for a rumor',
      text: [
        "Leave [a unit that can discover it](rumor.who) on a rumor, and the rumor is revealed by itself, for free, as the next round's Action Phase opens.",
      ],
      rulings: [
        'This happens ahead of the effect of the Event card.',
        'If two units have waited there, you say which one finds it.',
        'We take "next round" to the letter: a unit that arrives in the PRFN or Zeds Phase pays, or waits for the round after.',
      ],
    },
    {
      id: 'rumor.attach',
      title: 'Attach: items',
      text: [
        'Four rumors are items: the [DARPA Battlesuit](rumor/darpa-battlesuit), the [Pulsing Green Crystal](rumor/pulsing-green-crystal), the [Mystic Amulet](rumor/mystic-amulet) and the [Zeds Siren](rumor/zeds-siren). The finder carries the item, and can hand it to a unit on its own space at no cost.',
      ],
      rulings: [
        'Items change hands during the Action Phase, and any fighter can carry one.',
        'An item that works once a round does so once, however many units hold it in that round.',
        'An item follows its holder into the Hospital, and lies idle during a coma.',
        'If the holder ends up in the Cemetery, a unit on the same space can pick the item up. Otherwise it is lost for good.',
      ],
    },
    {
      id: 'rumor.location',
      title: 'Place: locations',
      text: [
        'Four rumors are locations: the [Ancient Cemetery](rumor/ancient-cemetery), the [Weapons Control Office](rumor/weapons-control-office), the [Secret Air Force Base](rumor/secret-air-force-base) and [Tall-Mart](rumor/tall-mart). Each says where it may be put. From then on it is part of the map, and nothing removes it.',
      ],
    },
    {
      id: 'rumor.secure',
      title: 'Secure: finds for the hand',
      text: [
        'Eight rumors join your Keep cards in the hand. Once played, one leaves the game. Most are for the Action Phase; the [Giant Hardware Store](rumor/giant-hardware-store) and the [Police Gun Cabinet](rumor/police-gun-cabinet) can be played at any time.',
      ],
      rulings: [
        'Playing one takes no Action.',
        '"Any time" is each moment at which the game waits for you. It also pauses to offer a rumor that would spare you Hits in the Eat Phase.',
        'If only part of a rumor can be carried out, that part is. If none can, you cannot play it.',
      ],
    },
  ],
};
