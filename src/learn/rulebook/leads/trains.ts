export const TRAIN_LEADS = {
  'modules.setup': `which levels is the expansion compatible with; do I need both modules or just one; trains only game; rumors only game;
    does the expansion work at Outbreak or Apocalypse level; can I mix Freight Trains with Rumor Mill; are the modules independent, played separately;
    what do I need in order to add the expansion; can beginners use trains in their first basic game; required level for rumors; trains at level 3, 4 or 5;
    what is in the expansion; must I use both halves of the expansion at once; can I leave out the trains and keep the rumors;
    is Rumor Mill playable on its own; we play the base game at the Outbreak level, can we add trains yet;
    does it work with the higher levels like Brains or Director's Cut; minimum level; can trains and rumors be used together; is Level 2 required;
    we are new to the game, can we add the expansion right away; which game modes support the trains; is one module required for the other;
    can I add just Rumor Mill to the base game; do the modules depend on each other; is it fine to use Freight Trains at the easiest level;
    what level is needed for Rumors and Rails; can I combine this with the other expansions`,
  'train.setup': `starting position of the trains; where do the trains go during setup; which side is face up at the start of the game;
    do both trains begin in Town Center; initial train placement; do trains start on orange or blue; how many trains do we get;
    where do I put the train counters before the first round; where are the locomotives when the game begins; train setup;
    do the trains enter play later or start on the board; which colour faces up at first; starting space of the Amrail and the Rochester Freight;
    when we set up, which face of the train is showing; do I place both trains at setup; how are the trains placed at the start;
    where do the trains come in`,
  'train.unit': `is a train a unit; is the train a Vehicle; can a train be wounded or damaged; train hit points; train strength;
    can a train defend itself alone; does a train trigger an Event that needs a Player unit on a space; does the train count as my unit for card rewards;
    can a train search a space; can trains use Gunfire; are trains worth victory points; can I assign hits or hunger to a train;
    can an Event card target a train; refugees alone with a train when Zeds come; can I attach an item to a train; what counts as a Player unit;
    does the train have combat stats; can the train fight back when it is alone; is a train considered one of my units;
    a card rewards a Player unit at a place, is the train enough; can a train take a Hit for my Hero; does the train guard Refugees;
    can the train Forage at the Farm; can a train build; can a train be healed; what kind of unit is a train;
    does the train absorb damage when my side loses; can the train itself roll to search; can the train shoot at zombies; is the train a fighter;
    can trains be hit by cards that damage a unit; does the train satisfy a card that asks for a unit at a location; can a train hold the Amulet;
    do trains score at the end; can the train do anything besides move`,
  'train.line': `which train goes on which track; which routes does each train run; can the express run on the Forest or Highway track;
    can the freight train use the Suburbs or Mountain; which train serves the Mine, the Farm, the University or the Power Plant;
    are trains restricted to certain tracks; how do I get my train from the Forest to the Highway; can a train jump across to its other line;
    trains underground; can a train go all the way to the Start space; may I send either train down any lane; can the trains swap lines;
    train in the tunnel or Catacombs; can I send the Rochester up the Mountain; does the Amrail go to the Forest; which engine goes where;
    can both trains go down the same track; is each train tied to its own two tracks; how far out can a train go, is the Start space allowed;
    can the wrong train visit the Mine; changing from the Mountain to the Suburbs track by train; which tracks belong to the WH-Cargo;
    which tracks does the Express-BV cover; can either train go to any station; what stops both trains from going to the Farm;
    can my train enter the tunnel; can a train move from one track to another; is the train allowed onto the Zeds' Start space;
    which train can I use to reach St. Thomas, Ingeburg, Lefty's Pass or East Irek; can the trains leave the rails; does a train have to follow one track;
    which tracks have rails`,
  'train.cost': `train movement; train speed; movement allowance of a train; is there a limit to the distance a train travels;
    do I pay per space for a train; how many Actions to move a train; in which phases do trains move; can I spend a refugee move on the train instead;
    can a train go the whole track with one Action; moving a train during the 4R phase; can a train move several times per turn;
    can a train move just one space; do trains move on their own each round; can a Player Action or Event Action move a train;
    do I have to move the trains; can a train move in both the PRFN and the Action Phase; how many spaces can the train go for one Action;
    is train movement unlimited; is the whole trip a single Action; what do I spend to drive the train; can leftover Refugee Movements go to the trains;
    can I run the train out and back in the same round; train range; cost of a train move; may each train be activated more than once;
    can both trains move in one turn; with no Refugees on the board can the train use the moves; how does train movement work;
    can the train cover six spaces in one go; does distance change the price of a train move;
    the Event card gives Refugee moves, may I spend one on the train; can I move the train again after it has moved;
    is there a maximum number of train moves per round; who pays for moving the train; can trains move outside the Action Phase;
    can I use one Action for both trains; can a train stop on any space; does a train use Ammo or Supplies as fuel`,
  'train.direction': `what do the colours on the train counter mean; difference between the Departure and the Arrival side; which side goes toward town;
    which side is outbound and which inbound; can an orange train move toward Town Center; can a blue train move away from town;
    which way is the train facing; why does the train have two sides; can a train go in both directions; can the train reverse without flipping;
    orange side; blue side; what is Departure; what is Arrival; my train shows blue, can it keep going outward;
    can I go back a space while on the orange side; which colour means heading home; does the side limit where the train may go; train direction;
    what is the point of the two sides; how do I know which way the train goes; can I move the train inward while it shows Departure;
    on Arrival, may it travel away from the center; do I have to flip before going back`,
  'train.turn': `cost to flip a train; flipping the train to the blue side; how do I get my train to head back to town; where may a train turn around;
    can I turn the train anywhere on the track; is turning a train free; can I flip the train on a Zeds-controlled space;
    switch a train from Departure to Arrival; can a Refugee Movement flip the train; is flipping part of the move or a separate Action;
    turning around in a Chaos space; when is a train not allowed to turn; how do I send the train home; can I flip to Arrival while in Town Center;
    flip train; what does turning around cost; do I need an Action to change the train's direction; can I flip in the middle of the line;
    must I reach the end of the track before turning back; can I flip back to orange outside town; the train is at the Farm, how do I bring it back;
    can I turn the train in the 4R phase; what is a Zeds-controlled space; can I flip the train and move it with the same Action;
    is changing direction something that I pay for; why can I not flip the train in town; how many Actions to turn around and come home;
    does the train flip by itself at the end of the line; where is flipping forbidden; can I flip to Arrival on a space with a Chaos marker;
    how do I change the side of the train; turning the train`,
  'train.center': `train arrives in Town Center; does the train have to stop in Town Center;
    can a train pass through the center and continue on its other track in one move; does the train turn automatically when it gets home;
    which side is up after returning to town; do passengers have to get off in Town Center; is the flip back to Departure free in town;
    what do I do when the train comes back; the train got home, what now; do I pay to turn the train around in Town Center;
    can I go from the Forest through town to the Highway in a single move; does entering town end the train's move; auto flip;
    can riders stay on board in Town Center; does the train reset when it returns to the center; when the train pulls into town must everyone get out;
    can the train go straight across town; what happens to a blue train that reaches the center; does the train flip when it gets to Town Center;
    train back in town`,
  'train.station': `station rewards; list of stations; what does each station give; train bonus at the Farm; how much Ammo for a train at the Mine;
    extra Actions from the Nuclear Power Plant; University station Infection reduction; does the train have to end its move on the station;
    do I collect when rolling past; does an inbound train collect; how do trains earn Supplies or Ammo; do I need passengers to collect the bonus;
    is the bonus once per game; train sitting at the Mine, does it produce each round; bonus when Zeds or Chaos are on the station;
    if I flip the train on a station do I get paid again; do I get resources immediately or must the train haul them back to town;
    which side must be up to get the reward; what is a station; farm bonus; mine bonus; power plant bonus; university bonus;
    what do I gain when the train stops at the University; heading home on the blue side, does the stop at the Mine pay;
    can I shuttle back and forth to collect repeatedly; do I earn anything by going through the Farm without stopping;
    when can I use the two Actions from the plant; does an empty train earn the reward; where are the stations;
    do I have to return to town before the station pays again; why would I move a train without passengers;
    how much Infection does the University stop remove; does each train get bonuses; I went one space past the Mine, do I still get the Ammo;
    how many Supplies for reaching the Farm by train; what does stopping at the Nuclear Plant do; is the reward automatic or does it cost an Action;
    can I claim the same stop twice; does the stop pay in the 4R phase; does a Hero on foot get the station bonus; both directions or only outbound;
    does the bonus need the orange side; the Farm is overrun, does my train still collect; can I get the Supplies of the Farm twice in a round;
    can I collect the Ammo of the Mine again; is there a limit to how often a station pays`,
  'train.zeds-stop': `train runs into Zeds; can the train ram zombies; does a train damage or kill Zeds that it hits; must the train stop at a mob;
    can a train go past a Zed; Zeds blocking the track ahead of the train; is there a fight when my train moves into Zeds;
    can I deliver Heroes by train straight into combat; what happens when the train enters a space occupied by Zeds; do Raiders block the train;
    can I drive onto a zombie space; a Zed stands between my train and where I want to go; can I get by the zombies on the line;
    can the train skip over a mob; can I deliberately move the train into Zeds; train hits zombies; do the riders attack when the train stops on Zeds;
    can the train go beyond the Zeds to reach Refugees; do Zeds stop a moving train; can a train squash Zeds; can I crash the train into a mob;
    what if there are Zeds in the way of the train; does the train have to stop before the Zeds or on them; may the train move into a space that has Zeds;
    does driving into zombies hurt them; can the train push through an occupied space; can I use the train to attack with my Heroes`,
  'train.pinned': `train stuck with Zeds; can the train escape from Zeds on its space; train shares a space with zombies, can it move away;
    can I flip a train while Zeds are on it; why can my train not move; can a train drive out of a mob; train starts its move in a space with Zeds;
    how do I rescue a trapped train; is the train frozen until the Zeds are cleared; can the train get away next turn;
    Zeds are on my train, can it pull back; the mob is sitting on the train, may I still move it; train in the same space as a Zed, can it leave or turn;
    I drove into Zeds, can I back out again; can I save the train by driving off before the Zeds move on; is a train with zombies on it immobile;
    pinned train; Zeds and train on the same space, can the train move; once Zeds have reached the train can it still run;
    may a train depart from a space that contains Zeds; how do I get the train moving again after Zeds caught it;
    can passengers escape by train from a space with Zeds`,
  'train.no-entry': `does No Entry block trains; train and the No Entry marker; can a train go through a closed space; can a train cross the napalm space;
    do trains ignore No Entry; No Entry on the track ahead of my train; can the train stop on or pass the do not enter token;
    is the line blocked by No Entry; does the No Entry token apply to trains as well; may the train enter the space that the Red Telephone closed;
    train versus No Entry`,
  'train.chaos': `do trains ignore Chaos; does Chaos slow down or block a train; train passing a Chaos marker;
    does the train have to stop on Chaos like other units; can a train start its move on Chaos; can the train fetch a Hero stuck in Chaos;
    can the train keep going through a space with Chaos; is Chaos an obstacle for trains; train through Chaos; does a Chaos token end the train's move;
    can a train end its move in Chaos; can the train drive out of Chaos; there are Chaos markers on the track, does the train care;
    does Chaos affect trains; can the train cross a Village in Chaos; do passengers have to stop when the train passes Chaos; may a train skip past Chaos`,
  'train.bridge': `bridge is out, can the train pass; train and the collapsed Suspension Bridge; does the train lose its move at the Ferry;
    can the express get over the river; do trains ignore the Ferry; does the bridge collapse block the train;
    the bridge is destroyed and the Amrail is on the far side, is it stuck; train over the Ferry; must the train halt at the Ferry like other units;
    destroyed bridge and train; can the train reach the University when the bridge is down; how does the bridge affect the train;
    can the train ride the Ferry; does a broken bridge cut the Suburbs line; can the train cross once the Ferry is there`,
  'train.passengers': `train capacity; how many Heroes can ride; can I mix Civilians and Refugees on a train; do units pay to ride;
    can the train collect a unit on its way; can a Hero jump off early; do passengers stay aboard after the move; how do I transport units by train;
    does a passenger have to start on the train's space; can three units ride; do passengers use up their own move; does the train need a driver or crew;
    can I carry two Refugees units at once; is loading and unloading a Hero free; when do passengers disembark;
    can a Hero escort Refugees on the same train; how does boarding work; can I pick up a Hero along the way;
    can I drop one unit off and carry the other further; two Heroes on one train; a Hero and a Civilians unit riding together;
    is it an Action to get on the train; is it an Action to get off; can units board in the middle of the trip; who can be carried and how many;
    max passengers; can my Hero still shoot after the ride; must riders go the whole way; can the train move with nobody on it;
    can Refugees share the train with a fighter; do Civilians ride for free; how many Civilians fit aboard;
    do my Heroes spend their own Action to climb aboard; does boarding cost anything for a Hero; can a unit stay on the train for the next move;
    can I take on passengers at a space that I pass; can I carry one Hero and one Refugees unit; what can a train carry; where can units get on and off;
    can I take Heroes out from Town Center by train; how many Refugees per train; how many counters or pieces can go on a train;
    how many can be on one train at a time; can a wounded Hero take the train; can the Sheriff and the Deputy go on the train together; number of seats`,
  'train.no-ride': `which units are not allowed on a train; can the Guard board; can the army or the Rescuers be passengers;
    can a truck or motorcycle go on the train; can a Vehicle and its driver be transported; can a train carry the other train;
    can Villagers be evacuated by train; can Defiant Civilians board; can the dog, the horse or the ape ride the train; passenger restrictions;
    is anybody banned from the train; can Pickles ride the train; can General Lee or Horatio board; can Carter take the train; can the bikers get on;
    National Guard on a train; which units cannot be passengers; are there units that the train will not take; can every Hero ride;
    can Vehicles be loaded on a train; why can the Guard not get on the train; can the truck driver ride; is there anyone who cannot board;
    can I move the National Guard faster by train; can Petra's Angels use the train; can animals ride; can I load Villagers;
    are the Rangers or the Guard allowed on trains; may this unit go on a train; who is allowed on the train;
    can the Riot Police, the Furies or the Firefighters ride; are Vehicles allowed on a train`,
  'train.stacking': `do trains count for stacking; can a train stop on a space that already has two units; train on a full space;
    do riders overstack when they get off; does the train use one of the two slots; is there room for passengers at the destination;
    two units are already there, can the train still stop; is a train plus two Heroes over the limit; can I unload onto a space that is full;
    does a train take a slot; train stacking; do passengers count against the limit on arrival;
    is the train counted among the two units allowed on a space; can the train join a space at the stacking limit;
    what if the passengers would exceed the limit where the train stops; can two Heroes and the train be together`,
  'train.refugees': `loading Refugees; is there an extra cost for Refugees to ride; how many Actions to bring Refugees home by train;
    evacuate Refugees by rail; can a Refugee Movement pay for boarding; do Refugees who came by train go to the Camp; can Refugees walk after riding;
    can Refugees stay on the train between phases; unloading Refugees; train picks up Refugees; Refugees aboard when Zeds are ahead;
    how do Refugees get on a train; do I pay extra to load Refugees; total cost to pick up Refugees and drive them to town; rescue Refugees with the train;
    Refugees boarding cost; is loading Refugees separate from moving; can I load Refugees in the 4R phase and move in the Action Phase;
    can Refugees ride the train; do Refugees pay to get off; Refugees are standing with my train, what do I spend to get them on;
    does it take an Action to put Refugees on board; why do Refugees cost more than Heroes to carry; can the train deliver Refugees to Town Center;
    do loaded Refugees stay on the train; do Refugees on a train still have to walk`,
  'train.cover': `train defence bonus; column shift for a train; defending on a space with a train;
    is the train's Terrain shift cumulative with a town or Village; train plus Barricade; does the train give cover; do attackers get the train's shift;
    does a train help in Hand-to-hand combat; is a Hero safer next to the train when Zeds attack; does a train count as Terrain; two trains, two shifts;
    how many shifts do I get with a train on my space; does the train make my defence better; is the train bonus on top of the Village bonus;
    Zeds attack my Hero who is with a train; train Terrain shift; hiding behind the train; does the train bonus apply when I attack;
    does the train stack with a Stronghold; combat modifier of a train; does having a train with my defenders help them;
    what does the train add in a fight; do I get a shift from the train in a Town space; does the train protect my units;
    does the train's bonus count for Gunfire or attacks; best Terrain plus train`,
  'train.no-retreat': `what happens to the train when my defenders lose the fight; is the train left behind when units retreat;
    can a train be pushed back; can beaten units take the train with them; is a train forced to retreat; my Hero retreats, does the train follow;
    my units lost and fall back, what about the train; does the train stay put when the defenders run; train retreat;
    can my Hero flee aboard the train after losing; is the train abandoned after a lost fight; is the train driven back after a lost melee;
    does the train go along with retreating units; where does the train go when we lose the combat; do trains ever retreat`,
  'train.destroyed': `how can I lose a train; Zeds walk into a lone train; zombies move onto an empty train; Zeds move off the train's space;
    Goodbye effect on trains; is a wrecked train permanently out; can I rebuild or replace a train; does a train get a saving roll;
    can the train be killed; do Zeds stop at a train; Zeds leave the space with my train; does a destroyed train respawn;
    Zeds pushed back from the train, is it wrecked; unguarded train overrun; do Zeds wreck the train the moment they enter its space;
    the Zeds moved on past my train, is it gone; when exactly is the train removed from the game; a zombie steps onto my train, is it destroyed at once;
    can zombies attack or kill a train; how long does a train survive with Zeds on it; is there any way to get a train back; what destroys a train;
    do the Zeds walk over a parked train; is a train safe on its own; train destruction; an undefended train is in the path of the Zeds, what happens;
    Zeds advance into a space with only a train; can I get the Amrail back once it is wrecked; do Zeds damage trains;
    what happens to the train when the Zeds activate again; is the train lost like a Barricade; does the train go to the Cemetery; can trains die;
    Zeds reach my empty train`,
  'train.order': `can a train clear Chaos; train parked on Chaos in Housekeeping; does a train alone restore order;
    use the train to get rid of Chaos markers; does it need a passenger to restore order;
    can a train by itself take a Chaos marker off at the end of the round; does a train count for restoring order; train cleans up Chaos;
    can I leave a train on Chaos to remove it; can trains restore order; is a train enough to remove Chaos in the Organization Phase;
    does Infection rise when a train restores order`,
};
