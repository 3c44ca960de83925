export const RUMOR_LEADS = {
  'rumor.setup': `Rumor Mill setup; what do I do with the rumor tokens at the start of the game; do any rumors begin on the map;
    are rumors shuffled face down; may I peek at a hidden rumor; number of rumor tokens; what kinds of rumors exist; what is a rumor;
    what do Attach, Place and Secure mean; how do I prepare the rumor pile; are rumors secret; rumor setup; how many rumor tokens come in the box;
    do I put rumors on the board before we begin; can I look at the rumors in the stack; can I see what a rumor is before going there;
    the three types of rumor; are the rumor chits kept face down; how do I set up Rumor Mill; where does the pile of rumors go;
    how many different rumors exist; is the rumor drawn at random; total number of rumors; how many rumors are in the game altogether; list of all rumors;
    how many of each type of rumor`,
  'rumor.place': `how do rumors come into play; what makes a rumor spawn; rumor placement; which track gets the rumor;
    do I draw a Fate card for the rumor; two Refugees arrive, two rumors; Refugees entered the Camp, where does the token go;
    strongest mob already has a rumor; Zeds tied for strongest; the track is empty of Zeds, is the rumor lost; only Zeds on the Start space;
    is a rumor placed face up or face down; does the rumor move along with the Zeds; is the strongest a single Zed or the mob's total;
    the rumor stack runs out; more than one rumor per space or track; how do I get more rumors; no rumors are showing up; biggest Zed on the track;
    when are rumors drawn; where does a rumor go; our first Refugees are safe, how do we work out where the rumor goes;
    a lone big Zed or a pair that adds up to more, which gets the rumor; two groups have the same Strength; what if every Zeds space already has a rumor;
    the Fated track has no zombies; does each Refugees unit bring a rumor; do Refugees who arrive by train also trigger a rumor;
    what happens to the face-down rumor when the Zeds walk on; rumor tie; rumor on Start; can a rumor land in the tunnel;
    three Refugees made it in at once, three rumors; how do I determine the space for a new rumor;
    the Fate card says Highway but the Highway is clear, do I place a rumor; when do rumor tokens get added to the map; what generates rumors;
    do I draw another card if the rumor cannot be placed; does reduced or full Strength count for the strongest Zed;
    the strongest Zed is still on Start, does the rumor go to the next strongest; do Zeds pick up or drag the rumor; do VIP Survivors bring a rumor;
    why is the rumor put under Zeds; what causes rumors to appear; which zombie do I put the rumor under; how often do rumors come out;
    can a rumor be placed on a space with Chaos or a unit`,
  'rumor.who': `which units may flip a rumor; can regular Civilians pick up a rumor token; do I need a Hero for a rumor; can Refugees uncover rumors;
    can the Guard or the Rescuers discover a rumor; can a train investigate a rumor; what are special Civilians; can any unit check a rumor;
    who is not allowed to explore rumors; can Villagers or Un-Zeds find a rumor; can the Security Service or heroic Civilians turn over a rumor;
    can a Hero reveal rumors; can the Civilians look at a rumor; can Pickles discover a rumor; who can flip rumors; which units are able to search rumors;
    my ordinary Civilians stand on a rumor, does anything happen; can the Rangers or the bikers uncover one; do only Heroes reveal rumors;
    can the train flip the rumor that it stopped on; who is eligible to reveal; can the Furies turn over a rumor;
    can Refugees who walk over a rumor reveal it; does it have to be a Hero; are Civilians allowed to reveal rumors;
    what sort of unit do I need to get a rumor; can the National Guard pick up a rumor; which Civilians count as special`,
  'rumor.reveal': `how do I pick up a rumor; Action cost to uncover a rumor; my Hero is standing on a rumor, how do I flip it;
    can I reveal it the same turn that I arrive; do I have to be on the rumor's space; does a rumor flip when I walk onto it;
    how to turn a rumor face up right away; investigating a rumor; do I roll to discover a rumor; must I reveal a rumor;
    how many Actions to reveal a rumor; reveal rumor; what are the ways to discover a rumor; can I reveal from the next space;
    is revealing immediate if I pay; how do I find out what a rumor is; what do I do to claim a face-down rumor; does looking at a rumor take an Action;
    my Hero just got to the rumor and I have an Action left, can I flip it now; do I spend an Action to flip the rumor;
    is it free to reveal when I move in; can I reveal the rumor immediately; what happens when I land on a rumor;
    I cleared the Zeds off the rumor, how do I get it`,
  'rumor.chaos': `rumor under a Chaos marker; does Chaos block revealing a rumor; do I have to restore order before flipping the rumor;
    does waiting on a rumor work in Chaos; rumor and Chaos on the same space; is a rumor lost when Chaos is placed;
    the space with the rumor fell into Chaos, can my Hero still look at it; can I reveal in Chaos; my Hero stands on Chaos and a rumor;
    why can I not reveal the rumor on the Chaos space; Chaos covers a rumor; is Chaos a problem for rumors;
    must the Chaos be cleared first to see the rumor; can I pay an Action to reveal a rumor in Chaos`,
  'rumor.wait': `reveal a rumor without spending an Action; free reveal; Hero ends the turn on a rumor; does a rumor flip automatically next round;
    at what point does the waiting reveal happen; no Actions left, can I still get the rumor later; sit on a rumor for a round;
    my unit was pushed off the rumor while waiting; is there a way to avoid paying for a rumor; unit remains on the rumor until the next Action Phase;
    I reached the rumor with my last Action, do I see it next turn without paying; how long must a Hero stay on a rumor; when does the free flip happen;
    does the unit have to stay there the whole time; pay now or wait; rumor reveals itself; camping on a rumor;
    automatic reveal at the start of the Action Phase; when does a rumor flip if I do not pay; what if I just leave my Hero on the rumor;
    do I get the rumor for nothing next round; is the delayed reveal before or after the Zeds move; in which phase is the rumor turned over for free;
    do I lose the free reveal if I move off`,
  'rumor.attach': `trading items between units; can I transfer an attached rumor; does passing an item cost an Action; who keeps the item;
    how many items can a Hero hold; can Civilians wear the Battlesuit or use the Amulet; the carrier of an item is killed;
    does the item go to the Hospital with its holder; do units have to be together to swap equipment; can I drop an item; which rumors are items;
    what does Attach mean; give the Siren or Crystal to another Hero; holder dies, do I lose the Crystal, Siren or suit;
    can a Hero give the Amulet to another; can I pass the Battlesuit on; hand the Siren to somebody else; can the Crystal change owner;
    is the item tied to the unit that found it; can one unit have the Amulet and the Battlesuit together;
    what happens to the Amulet when its Hero goes to the Cemetery; can I give an item to a unit on another space; is swapping free;
    when can items be exchanged; can a unit in a coma use its item; once a Hero has the Battlesuit is he stuck with it;
    does an attached item vanish when the unit is killed; how do attached rumors work; can I move an item from one unit to another;
    who receives an Attach rumor; can a second Hero borrow the Siren; is there a limit on items per unit; can Civilians be given the Crystal;
    can I reassign the Amulet; do I lose the item on death`,
  'rumor.location': `are location rumors permanent; what does Place mean on a rumor; can a placed rumor be moved or removed; which rumors are locations;
    Zeds overrun a revealed location, does it stay; do buildings from rumors last the whole game; does the Goodbye effect remove a location;
    does a Place rumor ever go away; can Zeds wreck Tall-Mart or the Air Force Base; can I relocate a location later;
    is a location lost when the space falls into Chaos; how do I handle a rumor that says Place; do placed rumors stay around all game;
    is a Place rumor used up; can locations be destroyed; what is the difference between Place and the other rumors;
    does a revealed location remain on the board`,
  'rumor.secure': `what does Secure mean; can I save a rumor for later; do I have to use a Secure rumor immediately; are Secure rumors one use;
    where does a rumor go after it is played; which rumors go to the hand; timing for playing a held rumor; is there a limit to the rumors that I hold;
    do secured rumors work like Hold for Later cards; is a used rumor discarded or shuffled back; does it take an Action to play a rumor from my hand;
    can I hold a rumor in my hand; do I have to cash in a Secure token when I find it; can a Secure rumor be played again;
    can I play a Secure rumor during the Zeds Phase; who keeps a secured rumor; are one-shot rumors removed from the game;
    does the finder have to be alive to play it; can I sit on a Secure rumor until I need it; when may secured rumors be used;
    what happens to a Secure rumor after use; do Secure rumors expire; can any player use a secured rumor`,
  'rumor/darpa-battlesuit': `power armor; how many extra Hits does the suit deal; does the suit help shooting; does the armour protect from wounds;
    Battlesuit on a Tough Hero; suit bonus when attacked; what roll cancels a Hit with the suit; which item adds damage in melee; DARPA suit;
    does the suit make me Tough; does the Battlesuit add Hits to shots; does it stack with Tough; are the 2 Hits added when the table says none;
    exoskeleton`,
  'rumor/pulsing-green-crystal': `who may spend the Crystal's extra Action; is the Crystal every round; glowing green gem or stone;
    which item gives a free Action; can the Crystal's Action be saved or shared; does the Crystal renew when passed on; green crystal;
    can I give the Crystal's Action to a different unit; how many extra Actions does the Crystal give; can the Crystal move a train`,
  'rumor/mystic-amulet': `change a die to a five; do I use the Amulet before or after rolling; how often can the Amulet be used;
    does the Amulet work on Outbreak, combat or saving rolls; which item changes a die; magic necklace or talisman; is the Amulet a reroll; mystic amulet;
    can the Amulet change the dice of another unit; can I set both dice with the Amulet; is the Amulet once per game or per turn;
    does the Amulet cost an Action; what number does the Amulet give`,
  'rumor/zeds-siren': `Siren range; Siren roll equal to the Zed's Strength; Siren doubles; does the Siren cost an Action;
    Siren against a mob or Super-Zed; which item pushes Zeds back or scares them away; the Siren roll fails; where does the Zed retreat from the Siren;
    zombie siren; horn or alarm; I rolled two threes with the Siren; do I roll against the whole mob or one Zed; can I sound the Siren twice;
    what must I roll to drive a Zed off; does the Siren use Ammo`,
  'rumor/ancient-cemetery': `old graveyard rumor; burial ground; how many Hits do Zeds take from the Ancient Cemetery;
    does each Zed of a mob take the Hits; can it go on a named space; which location damages Zeds that leave; does the Ancient Cemetery hurt my own units;
    where may the cemetery rumor be placed; do Zeds take the damage on entering or on leaving the graveyard;
    do Zeds that retreat out of the Ancient Cemetery get hit; ancient cemetery placement; haunted graveyard; does the Ancient Cemetery work more than once`,
  'rumor/weapons-control-office': `gun control office; Ammo on a Forage roll of 1 or 2; which rumor improves Foraging in town;
    which spaces does the weapons office affect; do I need a unit at the weapons office; where is the office placed;
    the rumor that lets me find Ammo in town on low rolls; weapons control; does the office work in Villages; Foraging with the weapons office`,
  'rumor/secret-air-force-base': `airbase; airfield; what are the options at the air base; when does the air base trigger; do I need a unit on the base;
    which location gives a free Heal or Research; which space does the base go on; can I take all three benefits of the base; secret base;
    can a train activate the air base; when do I use the base's extra Action; can the base heal a unit anywhere; military base; air force`,
  'rumor/tall-mart': `Tallmart; Walmart; supermarket or warehouse rumor; when does the distribution center pay; does Tall-Mart count as a named space;
    can I Forage at Tall-Mart; does Tall-Mart give Terrain or get Chaos; can a train collect at Tall-Mart; which location gives Supplies every round;
    Tall-Mart income; what does the mart give each turn; Supplies or Ammo from the distribution center; where does Tall-Mart go;
    must somebody stand on Tall-Mart`,
  'rumor/marteuse-diary': `the doctor's journal or notebook; remove a Super-Zed with the Diary; which Research card can I take with the Diary;
    Diary with no Super-Zed on the board; Diary without a Research deck; when can I play the Diary; doctor's diary; which rumor removes a Super-Zed;
    which rumor gives a Research card; can the Diary fetch the Antidote; does the Super-Zed go back in the cup`,
  'rumor/giant-hardware-store': `how many Supplies from the hardware store; DIY shop; which rumor gives 7 Supplies; when can I play the hardware store;
    use the store to feed the town; hardware store; is the hardware store a location or a single use; can I use the store in the Eat Phase;
    does the store go over the Supplies limit`,
  'rumor/help-arrives': `which rumor gives a new Hero; reinforcements rumor; can I choose the Hero with Help Arrives; where is the helper placed;
    can Help Arrives bring a dead Hero; can Help Arrives bring heroic Civilians; help arrives; can the new Hero start on a Start space;
    do I pick or draw the new Hero; which Heroes are available to call in`,
  'rumor/police-gun-cabinet': `police weapons locker; gun safe; which rumor gives 5 Ammo; when can I play the gun cabinet;
    can I use the cabinet in the middle of a fight or the Zeds Phase; gun cabinet; police armory; how many bullets does the cabinet give;
    is the cabinet one time`,
  'rumor/rumors-of-our-downfall': `rumors of our death or demise were greatly exaggerated; which rumor revives units from the Cemetery;
    do the returned units come back at full Strength; how many dead come back with Downfall; can Downfall return Refugees; resurrect two dead Heroes;
    our downfall; where do the revived units go; is there a rumor that brings back the dead; do they return wounded`,
  'rumor/red-telephone': `red phone; air strike or bombing rumor; how many spaces does the napalm hit;
    does the strike kill Super-Zeds, Refugees or trains; which markers are placed after the strike; can I bomb the tunnel or Town Center;
    which space gets No Entry from the phone; friendly fire from the napalm; call in the airstrike; does the napalm leave Chaos behind;
    does the phone hurt my own Heroes; can the strike hit a Start space; is the second space optional; nuke a space; do I roll saves after the bombing;
    hotline; will the Red Telephone wipe out a Super-Zed; does the telephone kill everything; how long does the No Entry from the napalm stay;
    must the two spaces be adjacent`,
  'rumor/final-thesis': `what have we learned; dissertation; get discarded Fate cards back; recover Hold for Later cards;
    how many cards does the Thesis return; fewer than three Keep cards in the discards; final thesis; which rumor lets me reuse cards;
    can the Thesis take any Fate card; can the Thesis return used rumors`,
  'rumor/code-black': `battle plan; add the Strength of two shooters together; combined Gunfire; how much Ammo and Supplies does Code Black give;
    which rumor can be used twice; can a unit without a gun join the combined shot; does Code Black apply to Hand-to-hand;
    can several units shoot together; code black; do both shooters spend Ammo; how long does Code Black last; must the shooters be on the same space;
    how many uses does the plan have; pooling fire`,
};
