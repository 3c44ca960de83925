import type { Chapter } from '../../rules/chapter';

export const CHAPTER: Chapter = {
  title: 'Freight Trains',
  icon: 'steam-locomotive',
  source: 'expansion',
  rules: [
    {
      id: 'train.setup',
      title: 'Two trains in town',
      text: [
        'When the night begins, [WH-Cargo](unit/wh-cargo) and [Express-BV](unit/express-bv) both wait in Town Center, orange Departure side up and ready to [head out](train.direction).',
      ],
    },
    {
      id: 'train.unit',
      title: 'What a train is',
      text: [
        'A train is one of your Player units, of the kind called a Vehicle. It fits on any space, however [crowded](board.stacking). Wherever a reward wants a Player unit present, as some Events, the [Air Force Base](rumor/secret-air-force-base) and [Tall-Mart](rumor/tall-mart) do, a train is enough.',
      ],
      rulings: [
        'Having no Strength, a train stays out of Hand-to-hand and Gunfire and is never Hit. It cannot Forage, build or carry an item, and it is worth no points at dawn.',
        'Effects that single out a Player unit, Hit one or drive one back skip the trains.',
        'When all Player units are given an Action, each train gets one too.',
        'Refugees and Villagers with only a train for company are unguarded.',
      ],
    },
    {
      id: 'train.line',
      title: 'Each train has its line',
      text: [
        'The Forest and Highway tracks belong to WH-Cargo, the Mountain and Suburbs tracks to Express-BV. To get from one of its tracks to the other, a train has to [come home to Town Center](train.center). No rails lead into the tunnel.',
      ],
      rulings: ['Start spaces are closed to trains, as they are to your other units.'],
    },
    {
      id: 'train.cost',
      title: 'Moving a train',
      text: [
        'One payment sends a train as far down its [line](train.line) as you like, from a single space to the whole track. Pay with 1 Action during the Action Phase, or with 1 [Refugee Movement](prfn.refugees) during the PRFN phase.',
      ],
      rulings: ['The same train can move again and again in one phase, as long as you pay each time.'],
    },
    {
      id: 'train.direction',
      title: 'Departure and Arrival',
      text: [
        'The side that is up sets the direction. Orange, Departure, runs outward from town. Blue, Arrival, runs back in. There is no reverse gear: to go the other way, [turn the train](train.turn).',
      ],
    },
    {
      id: 'train.turn',
      title: 'Turning a train',
      text: [
        'Flipping a train to its other side takes 1 Action or 1 Refugee Movement.',
        'It cannot be flipped to Arrival while it stands in Town Center, or where the Zeds are in control.',
      ],
      rulings: [
        'Zeds control a space that holds Zeds or Chaos.',
        'We read the price as open to both directions, so you may also pay to flip back to Departure out on the line, on Chaos too.',
      ],
    },
    {
      id: 'train.center',
      title: 'Coming home',
      text: [
        'Town Center is the end of the line. A train that gets there halts, everyone aboard steps off, and it flips to Departure at no cost. Leaving again is a new move.',
      ],
    },
    {
      id: 'train.station',
      title: 'Stations',
      text: [
        'Four spaces are Stations. Each time you finish a move on one with the Departure side up, its bonus is yours straight away.',
        'Nothing else pays: not rolling past, not stopping on the way home, not turning on the Station and not waiting there.',
      ],
      table: {
        caption: 'Station bonuses',
        rows: [
          ['Station', 'Track', 'Train', 'Bonus'],
          ['The Farm', 'Forest 3', 'WH-Cargo', '3 Supplies'],
          ['Nuclear Power Plant', 'Highway 3', 'WH-Cargo', '2 Actions'],
          ['Lucky Strike Mine', 'Mountain 4', 'Express-BV', '2 Ammo'],
          ['Farmingdale University', 'Suburbs 4', 'Express-BV', '4 less Infection'],
        ],
      },
      rulings: [
        'A Station pays even with Zeds or Chaos on it, and it pays before a fight there begins.',
        "Actions won during the PRFN phase are added to the Event card's and kept for this round's Action Phase. The Action track can hold any number.",
      ],
    },
    {
      id: 'train.zeds-stop',
      title: 'Zeds on the line',
      text: ['A train can drive into Zeds, but its move ends on their space, and there it is [pinned](train.pinned).'],
      rulings: [
        'Any passengers jump off and [attack](fight.attack), one of them doing the fighting.',
        'Looters halt a train just as Zeds do.',
        'Passengers who lose the fight all fall back one space, the way the train came, and leave it behind.',
      ],
    },
    {
      id: 'train.pinned',
      title: 'A pinned train',
      text: [
        'As long as Zeds stand on its space, a train is stuck: no moving and no turning. Kill them or drive them back before they [walk on and wreck it](train.destroyed).',
      ],
    },
    {
      id: 'train.no-entry',
      title: 'No Entry closes the line',
      text: ['The [No Entry](board.no-entry) marker blocks the rails. A train has to stop short of that space.'],
    },
    {
      id: 'train.chaos',
      title: 'Trains and Chaos',
      text: ['A train may roll straight through Chaos without stopping.'],
      rulings: [
        'A train can pull out of a Chaos space and take passengers from there, though on foot they would [have to stop](action.move). What a train cannot do on Chaos is [turn for home](train.turn).',
      ],
    },
    {
      id: 'train.bridge',
      title: 'Trains and the bridge',
      text: ['A destroyed [Suspension Bridge](board.bridge) holds up a train too. The Ferry does not.'],
      rulings: [
        'Express-BV can get neither onto the ruin nor across it. Once the Ferry runs, it crosses without stopping.',
      ],
    },
    {
      id: 'train.passengers',
      title: 'Passengers',
      text: [
        'On each move a train has room for one or two Player units, or else for one [Refugees unit](train.refugees). The two kinds never travel together.',
        'Everyone gets on where the move starts and off where it ends. Player units ride at no extra cost.',
      ],
    },
    {
      id: 'train.no-ride',
      title: 'Who cannot ride',
      text: [
        "A train does not take the [National Guard](unit/national-guard), another Vehicle or a Vehicle's drivers.",
      ],
      rulings: [
        "[Petra's Angels](unit/petras-angels) are a Vehicle. Villagers and Defiant Civilians stay behind as well, and so does a unit whose own text keeps it out of Vehicles.",
      ],
    },
    {
      id: 'train.stacking',
      title: 'Room to get off',
      text: ['The train itself needs no room under the [stacking limit](board.stacking).'],
      rulings: ['A move is allowed only if its last space has room for every passenger.'],
    },
    {
      id: 'train.refugees',
      title: 'Refugees by rail',
      text: [
        'Getting a Refugees unit aboard has a price of its own: 1 Action or 1 Refugee Movement. You then pay for the move as always.',
      ],
      rulings: [
        'Boarding and moving are separate steps, so one can fall in the PRFN phase and the other in the Action Phase.',
        'Refugees aboard go along on the next move of the train. Until then everything else treats them as standing on the space.',
        'Carried to Town Center, they [enter the Refugee Camp](refugees.arrive) as if they had walked.',
        'Refugees aboard are never made to walk. To walk they first get off, which is free.',
        'With Refugees aboard, a train may not drive into Zeds.',
        'Refugees who have ridden in a PRFN phase do not walk in it as well.',
      ],
    },
    {
      id: 'train.cover',
      title: 'Cover behind a train',
      text: [
        'Defenders get 1 extra Terrain shift for each train on their space. This is the exception to [only the best Terrain counts](board.terrain). An attacker gains nothing from a train.',
      ],
      rulings: [
        "An effect that takes away Terrain shifts takes away the train's too.",
        'Behind a Barricade and a train, defenders have 3 shifts.',
      ],
    },
    {
      id: 'train.no-retreat',
      title: 'Trains stand their ground',
      text: [
        'When beaten fighters [retreat](fight.retreat), a train on their space does not go with them. It has no way to withdraw, and is left [pinned](train.pinned) among the Zeds.',
      ],
    },
    {
      id: 'train.destroyed',
      title: 'Losing a train',
      text: [
        'A Zed that walks off the space of a train toward Town Center wrecks it in parting. This is a [Goodbye effect](zeds.goodbye), and the train is gone for the rest of the game.',
        'Zeds that walk in, stand there or are driven back do not wreck it.',
      ],
    },
    {
      id: 'train.order',
      title: 'Trains restore order',
      text: ['A train is able to [restore order](organization.order).'],
      rulings: ['Park it on Chaos, and it does so in the Organization Phase, as a fighter would.'],
    },
  ],
};
