import { type Chapter, PRINTED_TABLES } from '../../../engine/app';

export const ACTIONS: Chapter = {
  title: 'Your Actions',
  icon: 'power-lightning',
  source: 'base',
  rules: [
    {
      id: 'action.pay',
      title: 'Spending Actions',
      text: [
        'Nearly every order costs 1 Action. Event Actions are a pool for the whole table, and each player has a Player Action besides. Spend them on any units you like, even all on one. What you have not spent when the phase ends is gone.',
        'Some effects grant an Action to one unit alone. A Character Action costs nothing, but works only once a round.',
      ],
      rulings: [
        'A unit pays with its own granted Actions first, then with Event Actions, and last with a Player Action.',
      ],
    },
    {
      id: 'action.move',
      title: 'Move',
      text: [
        'For 1 Action a unit walks as many spaces as its Move, or fewer: 2 for ordinary Civilians, 1 for Refugees. It may go inward or outward, and across Town Center onto another track, but not onto a Start space. The beds, the offices and the Laboratory are each one step from Town Center.',
        "Chaos ends a fighter's move. So do Zeds and Looters, whom it then [attacks](fight.attack).",
      ],
    },
    {
      id: 'action.shoot',
      title: 'Gunfire',
      text: [
        'Spend 1 Action and 1 Ammo to fire at one Zed on a neighbouring space. Town Center neighbours all the #0 spaces. No shot enters or leaves a Start space, and Looters are not targets. A weapon with more range loses it in the tunnel and across Town Center.',
        "Take the column for the shooter's Strength, up to 7, apply any shifts and roll two dice. The target alone takes the Hits. It does not hit back, and it does not retreat.",
      ],
      table: { caption: 'Hits by Strength', rows: PRINTED_TABLES.gunfire },
    },
    {
      id: 'action.forage',
      title: 'Forage',
      text: [
        'For 1 Action a fighter searches the named space it is on. Roll a die and add any modifiers; more than 6 counts as 6, and 3 or less finds nothing.',
        'A [Forager](trait/forager) rolls two dice and uses the one it prefers. If both show the same before modifiers, it finds twice as much.',
      ],
      table: {
        caption: 'What you find',
        rows: [
          ['Where', '4 or 5', '6'],
          ['Town spaces', '1 Supply', '1 Supply or 1 Ammo'],
          ['The Farm', '1 Supply', '2 Supplies'],
          ['Lucky Strike Mine, Guard Post', '1 Ammo', '2 Ammo'],
          ['Other named spaces', '1 Supply', '1 Ammo'],
        ],
      },
    },
    {
      id: 'action.barricade',
      title: 'Build a Barricade',
      text: [
        'A fighter out on a track can fortify its space for 1 Action and 2 Supplies, which gives defenders [2 Terrain shifts](board.terrain). You cannot build on a track that already has a Barricade or a Stronghold.',
      ],
      rulings: ['Nothing is built on a Start space.'],
    },
    {
      id: 'action.heal',
      title: 'Heal',
      text: [
        'For 1 Action, take 1 Hit off a patient in a Hospital bed and lower Infection by 1. Each patient can be treated once a round. A patient in a coma wakes with its first Heal, still only 1 Hit from dying.',
      ],
      rulings: ['A Heal that a card gives does not count as that one treatment, and is not barred by it.'],
    },
    {
      id: 'action.discharge',
      title: 'Leave the Hospital',
      text: [
        'Freeing a bed costs nothing. A fighter steps out into Town Center, and Refugees [go to the Camp](refugees.arrive). A patient who is still in a coma does not survive it, and goes to the Cemetery.',
      ],
    },
    {
      id: 'action.equip',
      title: 'Equip Refugees',
      text: [
        'Once a round, at no cost, Refugees in the Camp can take up the arms of the fallen. Remove them from the game, and bring a unit of ordinary Civilians from the Cemetery to Town Center, with just enough Hits to be on its reduced side.',
      ],
    },
    {
      id: 'action.chaos',
      title: 'Units that cannot act',
      text: [
        'Chaos keeps a fighter too busy to take any Action until [order is restored](organization.order), although a [train can fetch it](train.chaos). A unit in a coma does nothing until it is [healed](action.heal).',
      ],
    },
    {
      id: 'action.defiant',
      title: 'Defiant Civilians',
      text: [
        'The Civilians who start in a Village refuse to leave it. They will shoot, Forage and build, and the first attack on their space cures them of their defiance. Villagers take no orders at all.',
      ],
    },
  ],
};

export const HAND_TO_HAND: Chapter = {
  title: 'Hand-to-hand',
  icon: 'fist',
  source: 'base',
  rules: [
    {
      id: 'fight.attack',
      title: 'A fight',
      text: [
        'Choose one of your fighters on the space. It faces the added Strength of all the Zeds there, and it alone gets hurt.',
        'Compare the two Strengths to find the column: equal, ahead, at least twice or at least three times as strong. Every shift for you, such as a defender’s [Terrain](board.terrain), is a step to the right, and every shift against you a step to the left, as far as the table goes. Two dice give the row.',
        'First Infection rises by 1. Next you spread the Hits on the Zeds as you please, leaving Spreaders for last. Then your fighter takes [its own](hits.sides), and finally the loser [retreats](fight.retreat).',
      ],
      table: { caption: 'Hits on the Zeds / on you. A star: the Zeds lose', rows: PRINTED_TABLES.fight },
    },
    {
      id: 'fight.retreat',
      title: 'Retreats',
      text: [
        'The losing side gives up one space, even when the winner did not live to see it. Zeds go outward. On your side all the fighters of the space go: toward town if they were defending, and back where they came from if they attacked, be that a Start space. Refugees, Villagers and [trains](train.no-retreat) stay.',
        'Those who do not fit keep going until they do: the weaker Zed, or the fighter you choose. Zeds that run out of track are [placed like new ones](zeds.supply). A retreat into the enemy is an attack on them.',
      ],
      rulings: [
        'Beaten attackers go outward only if they came in from the next space outward. From anywhere else they go inward.',
        'Zeds on a Start space have nowhere to retreat to, and stay.',
        'A fighter driven outward that finds the Start spaces full is put in Town Center.',
      ],
    },
    {
      id: 'hits.sides',
      title: 'Hits',
      text: [
        'A counter has a full side and a weaker, reduced side. Unless its page differs, each side lasts for 3 Hits on a Zed, 2 on Civilians and 1 on a Hero. Use up the first side and the counter flips; use up the second and it is [killed](hits.save). Spare Hits go nowhere. A single Hit kills Refugees.',
      ],
    },
    {
      id: 'hits.tenacious',
      title: 'Tenacious fighters',
      text: [
        'Hits on a Tenacious fighter are taken one by one, and a die is rolled against each. A 4, 5 or 6 shrugs it off.',
      ],
    },
    {
      id: 'hits.save',
      title: 'The saving roll',
      text: [
        'A killed fighter or Refugees unit has one chance, if you want to take it. Roll a die: with 4 or more it lies in a Hospital bed in a coma, at the price of 1 Infection. With less, or if you do not roll, it goes to the Cemetery. When all beds are taken, [free one](action.discharge) or bury the newcomer.',
        'There is no roll for a unit that dies in a bed or is Hit while in a coma.',
        'Spreaders have a roll of their own. On 1 to 3 a killed one is back, unhurt, at the Start of its track; otherwise it is gone for good.',
      ],
    },
  ],
};
