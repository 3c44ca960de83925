import { answersBy, rule, ruling } from './answer';

// biome-ignore format: one answer to a line
export const TRAIN_ANSWERS = answersBy({
  'modules.setup': [
    rule('What level do I need to play the expansion? What is the lowest level for trains and rumors?', 'Level II or higher, for either module.', '~level'),
    rule('Can I use the expansion at Level I or in the Basic Game? Can I add trains or rumors to a Level 1 game?', 'No. Both modules need Level II or higher.', '~level'),
    rule('Can I play with only one module? Can I play trains without rumors, or rumors without trains?', 'Yes. Freight Trains and Rumor Mill each work alone.'),
    rule('Can I combine both modules in one game?', 'Yes. Play with one, both or none.', '~level'),
  ],
  'train.setup': [
    rule('Where do the trains start? How do I set up the trains?', 'In Town Center, both with the orange Departure side up.', 'modules.setup~level'),
    rule('How many trains are there?', 'Two: WH-Cargo and Express-BV.', 'modules.setup~level'),
  ],
  'train.unit': [
    rule('Does a train count as a Player unit? Can a train alone collect from Tall-Mart?', 'Yes. A train is a Player unit, so it is enough wherever a reward asks for one.'),
    ruling('Can a train shoot? Can a train Forage for Supplies or Ammo? Can a train build a Barricade?', 'No. It has no Strength, so it stays out of Gunfire and cannot Forage or build.', '~idle'),
    ruling('Can a train fight or attack? Does a train have a Strength? Can a train take Hits?', 'No. It has no Strength, so it neither deals Hits nor takes them.', '~no-fight'),
    ruling('Can a train carry an item?', 'No. Only a unit with a Strength can hold one.', '~idle'),
    ruling('Does a train protect Refugees from Zeds?', 'No. With only a train for company, they are devoured.', '~unguarded'),
  ],
  'train.line': [
    rule('Which tracks can each train use? Where can WH-Cargo and Express-BV go?', 'WH-Cargo runs on the Forest and Highway tracks, Express-BV on the Mountain and Suburbs tracks.'),
    rule('Can a train use any track? Can both trains be on the same track? Can Express-BV go to The Farm or the Power Plant? Can WH-Cargo go to the Mine or the University?', 'No. Forest and Highway belong to WH-Cargo, Mountain and Suburbs to Express-BV.'),
    rule('Can a train switch tracks?', 'Yes, but only to its own other track, and only by coming home to Town Center first.', '~switch'),
    rule('Can a train go into the tunnel?', 'No. Each train keeps to its two tracks above ground.', '~tunnel'),
    ruling('Can a train enter a Start space?', 'No. Start spaces are closed to trains, as to your other units.', '~start'),
  ],
  'train.cost': [
    rule('How far can a train move? How many spaces does a train move?', 'As far along its track as you like, for one payment, unless something in the way stops it.'),
    rule('What does it cost to move a train? How do I move a train? When can a train move?', '1 Action in the Action Phase, or 1 Refugee Movement in the PRFN phase, whatever the distance.', '~either'),
    rule('Can I move a train in the PRFN phase? Can Refugee Movements pay for a train?', 'Yes. Each move takes 1 Refugee Movement.'),
    ruling('Can I move the same train twice in a round?', 'Yes, as often as you pay for it.'),
  ],
  'train.direction': [
    rule('What do the orange and blue sides of a train mean? What are Departure and Arrival? Which direction does a train move?', 'Orange is Departure and runs away from Town Center. Blue is Arrival and runs toward it.'),
    rule('Can a train move backwards? Can a train back up without turning?', 'No. It runs only the way that its side shows, so turn it first.'),
  ],
  'train.turn': [
    rule('How do I turn a train around? What does it cost to flip a train? How does a train change direction?', '1 Action turns it, or 1 Refugee Movement in the PRFN phase. Only the turn on entering Town Center is free.'),
    rule('Does turning a train cost an Action?', 'Yes, or a Refugee Movement. Only the turn on entering Town Center is free.'),
    ruling('Can a train turn around on Chaos?', 'No, not to Arrival. That is barred where the Zeds are in control, which we take to include Chaos.'),
    rule('Can I turn a train to Arrival in Town Center?', 'No. It has to leave first.', '~where'),
    rule('Does a train have to be at a Station or the end of the line to turn? Does a train turn automatically at a Station?', 'No. You pay to turn it, on any space outside Town Center that the Zeds do not control.', '~where'),
    ruling('Can I flip a train from Arrival back to Departure outside town?', 'Yes, for 1 Action or 1 Refugee Movement, if no Zeds are on its space.', '~where'),
  ],
  'train.center': [
    rule('What happens when a train returns to Town Center?', 'It stops, all passengers get off, and it flips to Departure for free.'),
    rule('Does a train flip for free in Town Center?', 'Yes. It turns to Departure by itself as it enters.'),
    rule('Can a train drive through Town Center without stopping?', 'No. Its move ends there, and leaving again is a new move.', 'train.line~switch'),
  ],
  'train.station': [
    rule('What are the Station bonuses? Which spaces are Stations?', 'The Farm gives 3 Supplies, the Mine 2 Ammo, the Power Plant 2 Actions, and the University lowers Infection by 4.', '~all'),
    rule('When does a train get a Station bonus?', 'At once, when it ends a move on the Station with its orange Departure side up.'),
    rule('What does a train get at The Farm? What do I get for stopping at The Farm?', '3 Supplies, when it ends a move there on its Departure side.'),
    rule('What does a train get at the Lucky Strike Mine? What do I get for stopping at the Mine?', '2 Ammo, when it ends a move there on its Departure side.', '~all'),
    rule('What does a train get at the Nuclear Power Plant?', '2 Actions, when it ends a move there on its Departure side.', '~all'),
    rule('What does a train get at Farmingdale University? How much does a train lower Infection? What do I get for stopping at the University?', '4 less Infection, when it ends a move at the University on its Departure side.', '~all'),
    rule('Do I get the Station bonus on the way back? Does a Station pay a train on its blue Arrival side?', 'No. Only a train on its orange Departure side earns it.'),
    rule('Do I get the bonus for passing through a Station?', 'No. The move has to end there.', '~passing'),
    rule('Does a train that stays on a Station get the bonus again every round?', 'No. The bonus is for ending a move there, not for waiting.', '~staying'),
    ruling('Can I get the same Station bonus more than once? Can I use a Station over and over?', 'Yes, each time that the train ends a move there on its Departure side.', '~again'),
    ruling('Does a Station pay with Zeds or Chaos on it?', 'Yes. It pays as the train arrives, before any fight.', '~overrun'),
    ruling('Do I keep Power Plant Actions earned in the PRFN phase?', 'Yes. They are added to the Event card’s for that round’s Action Phase.', '~early'),
  ],
  'train.zeds-stop': [
    rule('Can a train move through Zeds? Can a train run over Zeds?', 'No. It may enter their space, but its move ends there.'),
    rule('Can a train enter a space with Zeds?', 'Yes, but it has to stop there.'),
    ruling('Do passengers fight when the train drives into Zeds? Can passengers attack Zeds?', 'Yes. They get off and attack, one of them doing the fighting.'),
    ruling('Do Looters stop a train?', 'Yes, just as Zeds do.', '~looters'),
  ],
  'train.pinned': [
    rule('Can a train leave a space with Zeds on it? Can a train turn with Zeds on its space?', 'No. It can neither move nor turn until they are gone.', '~both'),
    rule('How do I free a pinned train?', 'Kill the Zeds on its space, or drive them back.'),
  ],
  'train.no-entry': [
    rule('Can a train enter or pass a No Entry marker?', 'No. It has to stop short of that space.'),
  ],
  'train.chaos': [
    rule('Can a train move through Chaos?', 'Yes. It need not stop there.'),
    rule('Does a Chaos marker stop a train?', 'No. It may roll straight through.'),
    ruling('Can a train leave a Chaos space? Can a train pick up units from Chaos?', 'Yes. It can pull out, with passengers too.', '~leaving'),
  ],
  'train.bridge': [
    rule('Can a train cross the Destroyed Bridge?', 'No, not until the Ferry runs.'),
    rule('Does the Ferry stop a train?', 'No. A train ignores the Ferry and runs on.'),
    rule('Can a train use the Ferry?', 'Yes, and it crosses without stopping.'),
  ],
  'train.passengers': [
    rule('How many passengers can a train carry? How many units fit on a train?', 'Up to 2 Player units, or else 1 Refugees unit.'),
    rule('Does it cost an Action for a Hero to board the train? Do Civilians pay to get on or off a train?', 'No. It is free for Player units: you pay only for the train’s move.'),
    rule('Can Heroes and Civilians ride a train?', 'Yes, two at a time and for free, unless their own rules keep them off.'),
    rule('Can a Hero and Refugees ride together?', 'No. A train takes Player units or Refugees, never both.', '~refugees'),
    rule('How many Refugees can a train carry?', 'One unit, and nobody else with it.', '~refugees'),
    rule('Can passengers get on or off in the middle of a move? Can a train pick up or drop off units halfway?', 'No. They ride from where the move starts to where it ends. Stop there, and pay for a second move.', '~midway'),
    rule('Can a unit act after riding the train? Can a Hero shoot or Forage after riding a train?', 'Yes. It stands where the train stopped, and takes Actions as usual.', '~midway'),
    rule('Does a train need a unit to drive it?', 'No. It moves with nobody aboard, and still earns a Station’s bonus.', 'train.station'),
    rule('Can a train move empty, without passengers?', 'Yes. It needs nobody aboard, and still earns a Station’s bonus.', 'train.station'),
  ],
  'train.no-ride': [
    rule('Can the National Guard ride a train?', 'No. The Guard, other Vehicles and their drivers cannot be passengers.'),
    rule('Who can ride a train?', 'Player units and Refugees, but not the National Guard, other Vehicles or their drivers.'),
    rule('Who cannot ride a train?', 'The National Guard, other Vehicles and their drivers.'),
    ruling('Can Petra’s Angels ride a train?', 'No. Vehicles cannot ride, and we count their motorcycles as one.', '~others'),
    rule('Can a train carry another Vehicle?', 'No, nor its drivers.', '~others'),
    ruling('Can Villagers or Defiant Civilians ride a train?', 'No. They will not leave their Village.', '~village'),
  ],
  'train.stacking': [
    rule('Does a train count toward the stacking limit? Does a train take up room on a space?', 'No. It takes no room, so it can share a space with two fighters.'),
    ruling('Do passengers count toward the stacking limit?', 'Yes. There must be room for all of them where the move ends.'),
    ruling('Can a train unload passengers on a full space?', 'No. That move is not allowed with them aboard.'),
  ],
  'train.refugees': [
    rule('What does it cost to load Refugees on a train? How do Refugees board a train?', '1 Action or 1 Refugee Movement to board. The move is then paid for as usual.'),
    rule('Do Refugees board a train for free?', 'No. Boarding takes 1 Action or 1 Refugee Movement, on top of the move.'),
    rule('Can a train take Refugees to the Camp?', 'Yes. They get off in Town Center, and so reach the Camp.'),
    ruling('Can a train with Refugees aboard drive into Zeds?', 'No. It has to stop short, or let them off first.', '~zeds'),
    ruling('Does it cost anything for Refugees to get off a train?', 'No. Only boarding has a price.', '~zeds'),
  ],
  'train.cover': [
    rule('Does a train give a defence bonus? Does a train help defenders in a fight?', 'Yes: 1 Terrain shift, on top of any other.'),
    rule('Does the train’s shift stack with Terrain or a Barricade?', 'Yes. It is added to the best other Terrain shift.'),
    rule('Does a train help when I attack?', 'No. Its shift is for defenders only.', '~attack'),
  ],
  'train.no-retreat': [
    rule('Can a train retreat? Does the train retreat with my units after a lost fight?', 'No. It never retreats, and stays behind with the Zeds.'),
  ],
  'train.destroyed': [
    rule('When is a train destroyed? How do Zeds destroy a train?', 'When a Zed leaves its space toward Town Center. It is then out of the game.'),
    rule('What happens when Zeds attack a train? What happens when Zeds move onto a train?', 'It is stuck, but unharmed. It is destroyed only when a Zed moves on from there toward Town Center.'),
    rule('Is a train destroyed when Zeds enter its space? Does a train block Zeds?', 'No. They walk in and pin it, and wreck it only as they walk on toward town.'),
    rule('Can a destroyed train be repaired or come back? Can I repair a train? Can I get a lost train back?', 'No. It is removed from the game.'),
    rule('Do retreating Zeds destroy a train?', 'No. Only a Zed that leaves toward Town Center does.', 'train.pinned'),
  ],
  'train.order': [
    rule('Can a train restore order? Can a train remove a Chaos marker?', 'Yes, like any other Player unit, with nobody aboard.'),
  ],
});
