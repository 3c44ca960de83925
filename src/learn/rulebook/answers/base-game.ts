import { answersBy, rule, ruling } from './answer';

// biome-ignore format: one answer to a line
export const BASE_ANSWERS = answersBy({
  'end.win': [rule('How do we win? When does the game end?', 'Hold out until the Action Phase of the last Event card, the finale. A Night has goals of its own instead.')],
  'end.lose': [
    rule('How do we lose?', 'In two ways: a Zed enters Town Center, or Chaos must be placed and no marker is left.'),
    rule('What happens when a Zed reaches Town Center? What if we run out of Chaos markers and need another?', 'You lose at once.'),
  ],
  'end.score': [rule('How is the score counted? How do victory points work?', '1 point for each living fighter and 3 for each Refugees or Villagers unit, with a few bonuses, less 1 for each Chaos marker and unplayed Event card.')],
  'setup.board': [
    rule('How many Supplies and how much Ammo do we start with?', 'From Level II, roll two dice: their total in Supplies, and 6 less the smaller die in Ammo.'),
    rule('How many Heroes do we start with?', 'Four, and one unit of heroic Civilians.'),
    rule('How many Chaos markers are in the pool?', '10, or 12 at Levels IV and V.'),
  ],
  'setup.decks': [rule('How do I build the Event deck?', 'Four shuffled Acts in order, then a random finale. From Level II, the National Guard card goes tenth from the bottom.')],
  'players.heroes': [rule('How many players can play? What changes with more players?', 'One to four. Each has a Hero and 1 Player Action a round, and some Event cards add Pressure.')],
  'round.sequence': [
    rule('What is the order of the phases in a round?', 'PRFN, Infection, Eat, Zeds, Action, Organization.'),
    rule('What happens in the PRFN phase?', 'Looters move, then escorts, Refugees and trains.'),
  ],
  'story.draw': [
    rule('When do I draw a Story card?', 'Whenever the game needs a track, as for an Outbreak or a new rumor.'),
    rule('When does a Story card’s effect happen? What is a Plot Twist?', 'A Story card’s own effect, its Plot Twist, happens after the business that called for the card.'),
    rule('What if the Story deck runs out?', 'The discards become a new deck.'),
  ],
  'prfn.looters': [
    rule('How do Looters move?', 'One step toward town as each PRFN phase starts, attacking whoever is in the way.'),
    rule('What happens when Looters reach Town Center?', 'They take as many Supplies and Ammo as their Strength, split as you choose, and leave the game.'),
  ],
  'prfn.escorts': [rule('When do the National Guard and the Rangers move for free?', 'In each PRFN phase, one step apiece.')],
  'prfn.refugees': [
    rule('Do I have to move the Refugees?', 'Yes, while you have Refugee Movements left and some Refugees who have not moved can walk.'),
    rule('What is a Refugee Movement?', 'The Event card grants them for the PRFN phase. One walks a Refugees unit a space toward town, or pays for a train.'),
    rule('Can I save Refugee Movements for later?', 'No. They do not carry over.'),
  ],
  'infection.check': [rule('When do I roll for an Outbreak? How does the Outbreak check work?', 'When the Event card asks, roll two dice. Unless they beat the Infection level, there is an Outbreak.')],
  'infection.outbreak': [
    rule('What happens in an Outbreak?', 'Infection falls by two dice, and a new Zed rises on the track that a Story card names.'),
    rule('Where does the Zed appear in an Outbreak?', 'On the Story track’s innermost Chaos space, or else its innermost Village, or else its Start space.'),
  ],
  'infection.unchecked': [rule('What happens when Infection reaches 13?', 'An Outbreak at once, with no check, and what rises is a Super-Zed.')],
  'eat.cost': [
    rule('How many Supplies does the town eat?', 'As many as the Event card shows. For a die symbol, 1 unless a die beats the number of units in the beds and the Camp.'),
    rule('What if we do not have enough Supplies to eat?', '1 Hit on a fighter of your choice for each Supply that you are short.'),
  ],
  'zeds.activate': [
    rule('How do Zeds move? Which Zeds move first?', 'One step toward town on each track that the Event card lists, the front mob first.'),
    rule('What if an activated track has no Zeds?', 'One new Zed appears on its Start space.'),
  ],
  'zeds.arrive': [
    rule('When is a Chaos marker placed?', 'When Zeds take a named space that has none.'),
    rule('What happens to Villagers when Zeds arrive?', 'If the Zeds hold the space, the Villagers turn into Refugees and run one space toward town.'),
  ],
  'zeds.goodbye': [
    rule('What is the Goodbye effect?', 'Zeds that move on toward town destroy a Barricade or a train on the space that they leave.'),
    rule('Do Zeds destroy Barricades?', 'Yes, as they move on from that space toward town. A Stronghold survives.'),
  ],
  'zeds.supply': [
    rule('What if the Zeds bag is empty?', 'Draw from the other bag, that of the Super-Zeds.'),
    rule('Where do killed Zeds go?', 'Back into the bag. Super-Zeds stay dead.'),
  ],
  'organization.order': [
    rule('How do I remove a Chaos marker? How do I restore order?', 'Have a Player unit on it, and no Zeds, in the Organization Phase. It takes no Action, but adds 1 Infection.'),
    rule('Does restoring order on Chaos cost an Action?', 'No. It happens in the Organization Phase, and adds 1 Infection.'),
    rule('What happens in the Organization Phase?', 'Units on Chaos restore order, and the round’s effects run out.'),
  ],
  'refugees.move': [
    rule('How far do Refugees move?', 'One space, for an Action or a Refugee Movement.'),
    rule('Can Refugees walk through Chaos?', 'Yes, freely. They will not step onto Zeds.'),
    rule('Can Refugees walk onto or through Zeds?', 'No. They will not step onto Zeds.'),
  ],
  'refugees.arrive': [
    rule('What happens when Refugees reach Town Center or the Camp?', 'They stay in the Camp. Each unit brings 1 Infection and, with Rumor Mill, a rumor.'),
    rule('Do Refugees raise Infection in the Camp?', 'Yes, by 1 for each unit as it arrives.'),
  ],
  'refugees.devoured': [rule('What happens when Zeds catch Refugees? What happens when Refugees are devoured?', 'They are devoured: 2 Infection, and they are killed, with a saving roll.')],
  'action.pay': [
    rule('How many Actions do I get?', 'Those on the Event card, shared by all, and 1 Player Action for each player.'),
    rule('Can I save unused Actions for the next round?', 'No. What is unspent when the phase ends is gone.'),
    rule('Can one unit act more than once in a round?', 'Yes. You may spend all your Actions on one unit.'),
  ],
  'action.move': [
    rule('How far can a unit move? How far can Heroes and Civilians walk?', 'Up to its Move for 1 Action: 2 spaces for ordinary Civilians. A Hero’s Move is on its page.'),
    rule('Can a Hero or Civilians walk through Chaos or Zeds?', 'No. Chaos ends a fighter’s move, and so do Zeds, whom it then attacks.'),
    rule('Can my units enter a Start space?', 'No, not with a Move.'),
  ],
  'action.shoot': [
    rule('How does Gunfire work? What does it cost to shoot?', '1 Action and 1 Ammo. Roll two dice in the column of the shooter’s Strength, at one Zed on a neighbouring space.'),
    rule('What is the range of Gunfire?', 'One space, unless the unit’s own text gives more.'),
    rule('Do Zeds hit back or retreat when I shoot them?', 'No. The target only takes the Hits.'),
    rule('Can I shoot at Zeds on a Start space?', 'No. No shot enters or leaves one.'),
    rule('Does Gunfire raise Infection?', 'No. A Hand-to-hand fight does.'),
    rule('Can I shoot at Looters?', 'No. They have to be fought Hand-to-hand.'),
  ],
  'action.forage': [rule('Can I Forage in Town Center?', 'Yes. It is a named Town space.'), rule('How do I Forage? Where can I Forage? How do I get more Supplies or Ammo?', 'Forage on a named space: 1 Action and one die, which finds something on a 4 or more.')],
  'action.barricade': [
    rule('What does a Barricade cost? How do I build a Barricade? What does a Barricade do?', 'For 1 Action and 2 Supplies, a fighter on a track gives its space 2 Terrain shifts.'),
    rule('How many Barricades can I build?', 'One to a track, and none on a track with a Stronghold.'),
  ],
  'action.heal': [
    rule('How do I heal a unit? How do I heal a Hero’s Hits?', 'In a Hospital bed, 1 Action takes off 1 Hit and lowers Infection by 1, once a round for each patient.'),
    rule('How does a unit wake from a coma?', 'With its first Heal. It is then still 1 Hit from dying.'),
    rule('How do I lower Infection?', 'Each Heal lowers it by 1. A departing train that stops at the University lowers it by 4.'),
  ],
  'action.discharge': [rule('Does leaving the Hospital cost an Action?', 'No. The unit steps out into Town Center for free, but one still in a coma dies.')],
  'action.equip': [rule('Can I equip Refugees in the Camp?', 'Yes, once a round, for free. They leave the game, and ordinary Civilians return from the Cemetery, reduced.')],
  'action.chaos': [rule('Can a unit act on a Chaos space?', 'No. A fighter there takes no Action until order is restored.')],
  'action.defiant': [rule('Can Defiant Civilians leave their Village? Can the Civilians in a Village move?', 'No, not until their space has been attacked. They can shoot, Forage and build.')],
  'fight.attack': [
    rule('How does Hand-to-hand combat work? How do I find the column in a fight?', 'Compare one fighter’s Strength with that of all the Zeds there, apply the shifts, and roll two dice for the row.'),
    rule('Can two units fight together and add their Strength?', 'No. You choose one fighter, and it alone gets hurt.'),
    rule('Do Zeds in a mob add their Strength in a fight?', 'Yes. Your fighter faces their total.'),
    rule('Does a fight raise Infection?', 'Yes, by 1 for each Hand-to-hand fight with Zeds.'),
  ],
  'fight.retreat': [rule('Who retreats after a fight? Which way do units retreat? Where do I retreat after losing a fight?', 'The losers go one space: Zeds outward, your defenders toward town, your attackers back where they came from.')],
  'hits.sides': [rule('How many Hits does it take to kill a Zed? How many Hits can a Hero or unit take?', 'Usually 6 for a Zed, 4 for Civilians and 2 for a Hero, with a flip to the reduced side halfway.')],
  'hits.tenacious': [rule('What does Tenacious mean?', 'The unit rolls a die against each Hit, and a 4, 5 or 6 prevents it.')],
  'hits.save': [
    rule('What happens when a Hero or unit is killed? How does the saving roll work?', 'Roll a die. With 4 or more it lies in the Hospital in a coma, for 1 Infection. With less it goes to the Cemetery.'),
    rule('What is a coma? What does the EKG marker mean?', 'A unit that made its saving roll lies in a coma, the English edition’s EKG, and does nothing until it is healed.'),
    rule('What if the Hospital is full?', 'Free a bed, or bury the newcomer.'),
  ],
  'board.tracks': [rule('How many beds does the Hospital have?', '3. Level III adds 2 offices, for Scientists only.'), rule('What is a named space?', 'A space with a name on the map. It gives Terrain, can be Foraged and can fall into Chaos.')],
  'board.stacking': [
    rule('How many units can be on one space? What is the stacking limit? Which units count for stacking?', '2 fighters and 2 Zeds, fewer in the tunnel and any number in Town Center. Trains, Refugees and Villagers do not count.'),
    rule('Can a unit move through a full space?', 'Yes. The limit applies only where it stops.'),
  ],
  'board.terrain': [
    rule('Do Terrain shifts stack?', 'No, only the highest counts. A train’s shift is the exception.'),
    rule('How many Terrain shifts does a space give?', '1 on a named space or Village, 2 on a Town space or behind a Barricade, 3 in a Stronghold.'),
    ruling('Do Zeds get Terrain shifts?', 'No, never.'),
  ],
  'board.no-entry': [rule('What does the No Entry marker do? When is No Entry removed?', 'It shuts its space to everyone, Zeds too, until the Organization Phase.')],
  'board.bridge': [rule('How do I repair the Destroyed Bridge? How does the Ferry work?', 'For 1 Action, a fighter on or beside the bridge starts the Ferry. Units can then step onto it, but stop there.')],
  'resources.limit': [rule('What is the limit on Supplies and Ammo?', '20 of each. Any more is wasted.')],
  'research.action': [rule('How does Research work? Who can do Research?', 'A Scientist in the Laboratory pays 1 Action and the current card’s Supplies, and must reach its target with one die.')],
  'unit/national-guard': [rule('Who are the Rescuers?', 'The National Guard. Rescuers is the English edition’s word.')],
});
