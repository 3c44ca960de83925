export const BASE_LEADS = {
  'end.win': `victory conditions; what is the goal of the game; how many rounds do we have to survive; what happens at the last Event card;
    do I have to kill all the Zeds to win; the Event deck runs out; how do you beat the game; how does the game end; how to win;
    what do we need to do to win; do we win when the last card is drawn or after it; survive until dawn; final card; must we clear the board to win;
    what is the objective; when have we won; how long does the game last; how many turns are there`,
  'end.lose': `losing conditions; is it game over when a zombie enters Town Center; no Chaos markers left to place; instant defeat;
    do we lose if all the Heroes die; can I defend Town Center when Zeds get in; how does the town fall; last Chaos marker; how to lose;
    a Zed steps from the last space into the center, is that the end; is there a fight in Town Center or do we just lose; we ran out of Chaos tokens;
    what ends the game early; do we lose at maximum Infection; all the Chaos tokens are out, have we lost; what are the ways to lose; Zeds in Town Center`,
  'end.score': `final scoring; how many points are Refugees worth; do Chaos markers cost points; how well did we do at the end;
    points for surviving units; how many points is a Hero worth; is there a score`,
  'setup.board': `game setup; how do I set up the board; starting Supplies and Ammo; starting Infection level; where do the Heroes start;
    how many Zeds at the beginning; where do Civilians and Villagers go in setup; how do I choose my starting Heroes; how many Chaos markers do we use;
    what do we begin with; how much food at the start; initial Zeds placement; which units start in Town Center; how many Civilians do we start with`,
  'setup.decks': `constructing the Event deck; how many cards from each Act; short or long game length; where does the National Guard card go in the deck;
    which cards do I remove for my level; how do I prepare the Fate deck; how many cards are in the Event deck; which Event cards do I use`,
  'players.heroes': `can I play solo; two player rules; cooperative play with friends; who controls which Hero; does each player get an Action;
    my own Hero died, am I out; player count`,
  'players.pressure': `do the Zeds get harder with more players; Pressure on Event cards; extra Zed moves in multiplayer;
    scaling for three or four players`,
  'round.sequence': `sequence of play; phases of a turn; what does 4R or PRFN stand for; do the Zeds move before or after my Actions;
    which phase comes first; what comes after the Eat Phase; when do I draw an Event card; when does the Event's text happen; how does a round go;
    how do I read an Event card; do the zombies go before the players; who goes first; turn structure; round summary; is eating before or after the Zeds;
    what is the 4R phase; steps in a round; is Infection checked before the Zeds move; what order do things happen in; when is the Action Phase;
    do Refugees move before the Zeds; list the phases`,
  'story.draw': `how do Fate cards work; what is the Fated track; how do I pick a random track; when is the Plot Twist resolved;
    can I keep a Hold for Later card; reshuffle the Fate deck; the card names the tunnel but we play without it;
    do I always carry out the text of a Fate card; the Fate deck is empty; what is a Fate card for; how is the track determined;
    which comes first, the card's effect or the placement; how many Keep cards can I hold; what is a Fate draw;
    what do I do with a Fate card after using its track; do Plot Twists apply when drawing for a rumor or an Outbreak; Fate card`,
  'prfn.looters': `how do Raiders work; do Raiders fight Zeds; what do Raiders steal; when do Raiders move; does fighting Looters raise Infection;
    do we lose when Raiders enter Town Center; bandits attack my unit; Raiders reached town, what do they take; can Raiders be killed;
    how do I fight Raiders; are Looters Zeds; do Looters attack Refugees`,
  'prfn.escorts': `free move for the Rangers; how does the National Guard move; do the Rescuers move in the 4R phase; can escorts step outward`,
  'prfn.refugees': `how many Refugees move in the 4R phase; is moving Refugees mandatory; can the same Refugees walk twice in the phase;
    what is the Refugee number on the Event card; leftover Refugee Movements; when do Refugees move; may I skip the Refugee moves;
    more Refugees than moves, which go; do Refugees move automatically; can I choose not to move Refugees`,
  'infection.check': `Outbreak roll; what do I do in the Infection Phase; the roll equals the Infection level; what triggers an Outbreak;
    do I roll over or under the Infection track; do I check for an Outbreak every round; I rolled exactly the Infection number;
    how do I test for an Outbreak; what is the Infection level for; which dice for the Outbreak check; what number do I need to avoid an Outbreak;
    does a tie cause an Outbreak; how does Infection work; what raises and lowers Infection; what does the Infection track do`,
  'infection.outbreak': `how do I resolve an Outbreak; how much does Infection drop after an Outbreak; where is the Outbreak Zed placed;
    Outbreak with no Chaos on the track; does an Outbreak Zed attack at once; an Outbreak happened, what do I do; does Infection go down after an Outbreak;
    which track gets the Outbreak; Outbreak placement`,
  'infection.unchecked': `Infection track maxes out; Infection at thirteen; how do Super-Zeds enter play; uncontrolled Outbreak;
    Infection reaches the top in the middle of a fight; when do I draw a Super-Zed; when does a Super-Zed appear; Infection hit the maximum;
    where do Super-Zeds come from; can Infection go above 13`,
  'eat.cost': `how does eating work; starvation; no food left; how much do we consume each turn; die symbol in the Eat Phase;
    do Refugees in the Camp and patients eat; who takes the Hits when Supplies run out; cannot pay for feeding;
    we cannot feed everyone, what is the penalty; zero Supplies; Eat Phase; how many Supplies do I pay each round; what are Supplies for; do units starve;
    we are two Supplies short; what happens if we cannot eat; does hunger kill units; who has to be fed`,
  'zeds.activate': `Zeds Phase; zombie movement; how far do Zeds move; do all the Zeds on a track advance; when do new Zeds spawn;
    track activates with no Zeds on it; what is a mob; do mobs move together or split; in what order do Zeds move; the space ahead of the Zeds is full;
    a track is listed twice; the card names the Forest but there are no zombies there; nothing on the activated track; which mob moves first;
    do Zeds move one space; how do more zombies come onto the board; Zeds activation; does a new Zed move in the turn that it appears;
    can Zeds pass each other; two mobs on a track, do both advance; how do zombies advance; do Zeds on the Start space move; do Zeds stop for Chaos;
    do Zeds move every turn; which tracks activate; do Zeds ever move backwards`,
  'zeds.arrive': `Zeds enter a Village; Zeds capture a named space; what causes Chaos; where do Refugees come from; how do Villagers flee;
    does an unnamed space get Chaos; Zeds move into a space with my units; can a space have two Chaos markers; how are Refugees created;
    when do Villagers turn into Refugees; zombies took the Farm, do I put Chaos there; when do I place Chaos; a Village is overrun;
    which spaces can get Chaos; what happens when Zeds reach a Town space or Village; zombies entered St. Thomas, what happens to the Villagers;
    when do Refugees appear; do Zeds leave Chaos on every space; do Villagers die when the Zeds come`,
  'zeds.goodbye': `when is a Barricade removed; does the Barricade stay after Zeds take the space; what do Zeds destroy as they leave;
    is a Stronghold torn down; parting effect; what is Goodbye; do zombies break Barricades; my Barricade was overrun, is it gone`,
  'zeds.supply': `no Zeds left in the cup; do dead Zeds return to the cup; do killed Super-Zeds come back; the Start space is full for a new Zed;
    how do I draw a new Zed; out of zombie counters; the bag is empty; where do dead zombies go; what do I do with a killed Zed;
    no room on the Start space`,
  'organization.order': `Housekeeping; cleaning up Chaos; when do Chaos markers come off the board; does removing Chaos raise Infection;
    who can restore order; end of round steps; how do I take back a Chaos space; remove Chaos; how do I clear a Chaos token; is restoring order automatic;
    what do I do at the end of the turn; can Civilians restore order; restore order; does taking a Chaos marker off cost anything;
    how can I get Chaos off the map; in which phase is Chaos removed`,
  'action.pay': `Actions per turn; Event Actions and Player Actions; do Actions carry over; can the same Hero take several Actions;
    what is a Character Action; what can I do on my turn; are Hero abilities free; can a unit move and shoot in the same round; list of Actions;
    how many Actions do we have; can one Hero use all the Actions; can I bank Actions; may a unit act twice; where do Actions come from; Action Phase;
    do unspent Actions roll over; how many things can I do per turn; what is the difference between the kinds of Actions`,
  'action.move': `movement allowance of Heroes and Civilians; how many spaces can my Hero walk; can a unit cross Town Center to another track;
    must a Hero stop on Chaos; can I walk past Zeds; can a Hero go onto the Start space; how do I move a unit into the Hospital;
    can units move between tracks; how many spaces do Civilians go; how fast is a Hero; unit movement; can I move through Chaos on foot;
    can a unit move outward; can I move less than the full distance; can a Hero go from the Forest to the Mountain track; how far does one Move Action go;
    can Civilians walk out to a Village; does a unit stop when it meets Zeds; can I move a unit into a space with zombies;
    can I walk out of a space with Zeds; do Heroes and Civilians move at the same speed; what does a Move cost`,
  'action.shoot': `ranged attack; how much Ammo does a shot use; how far can I shoot; which column for shooting; can I fire with no Ammo;
    shooting at a mob, which Zed is hit; can I shoot from Town Center; do Zeds retreat from Gunfire; can Civilians shoot; can I fire twice; Gunfire table;
    does Terrain affect shooting; can I shoot into my own space; shooting; does firing make zombies fall back; can I shoot a Zed two spaces away;
    does shooting add Infection; can I get hurt when shooting; do I need Ammo to shoot; how do I resolve a shot; can I shoot Raiders; Ammo per shot;
    what is the shooting range; can I target either Zed in a mob; do I shoot with full Strength; how do guns work; can I shoot Zeds on Start`,
  'action.forage': `searching for Supplies; how do I find Ammo; Forage table; what can I find at the Farm or the Mine by searching;
    can I search an unnamed space; which roll succeeds when Foraging; can I Forage the same space twice; who can scavenge; we are low on food and bullets;
    search roll results; how to get more food; where can I search; how do I get more bullets; Foraging in a Village; does Foraging cost an Action;
    can I Forage anywhere; what do I roll to find food; how does searching work; what does a 6 find; can I look for Ammo or Supplies in town;
    can I search in a Town space; where is the best place to find Ammo; how do I gain Supplies`,
  'action.barricade': `building Barricades; how many Supplies for a Barricade; who can build; where may I put a Barricade; Barricade limit per track;
    can I barricade Town Center; what good is a Barricade; can I move a Barricade; Barricade cost; a second Barricade on a track;
    can Civilians build a Barricade; how do I fortify a space; Barricade bonus; can Zeds move through a Barricade; does a Barricade stop Zeds or trains;
    can I build a Barricade in a Village`,
  'action.heal': `healing; how do I remove wounds; does a unit have to be in the Hospital to heal; how many times per turn can I heal;
    does healing reduce Infection; wake up a comatose Hero; remove the EKG marker; how does the Hospital work; flip a unit back to full Strength;
    how do I bring the Infection down; how does my Hero get better; can I heal out in the field; how many Hits does a Heal remove; cost of healing;
    how do I get a unit out of a coma; can Civilians be healed; ways to lower Infection; how do wounded units recover;
    does the Hospital heal automatically; can the same patient be healed twice`,
  'action.discharge': `discharge a patient; how does a Hero get out of the Hospital; where does a unit go when it leaves its bed;
    can I throw out a patient in a coma to free a bed; release from the Hospital`,
  'action.equip': `turn Refugees into Civilians; arming Refugees; what can Refugees in the Camp be used for; bring dead Civilians back from the Cemetery;
    recruit new Civilians`,
  'action.chaos': `can I shoot or Forage from a Chaos space; can my Hero walk out of Chaos; what does Chaos do to my units; Hero stuck on Chaos;
    effect of a Chaos marker; can a unit in a coma act; can my units do anything while standing in Chaos; can I build or attack from Chaos;
    am I trapped after entering Chaos`,
  'action.defiant': `what does Defiant mean; when are Village Civilians released; can I move Villagers; can Defiant Civilians shoot or Forage;
    how do I get the Civilians out of a Village; stubborn Civilians; why will the Village Civilians not move; when do they stop being Defiant;
    can I order the Villagers to leave`,
  'fight.attack': `close combat; melee resolution; combat table; how do I attack Zeds; which column do I use; how do odds and column shifts work;
    two of my units on the space, who fights; how do I split Hits among a mob; does Hand-to-hand cost Ammo; Infection from fighting;
    what do the two numbers in a combat result mean; who takes the damage in a fight; what makes Infection go up;
    Strength 4 against Strength 8, which column; how do I fight; can two Heroes add their Strength; do the Zeds in a mob add up; what is a column shift;
    how much Infection per fight; does defending raise Infection too; can I spread damage over both Zeds; how do I read the Hand-to-hand chart; combat;
    both my Heroes are in the space that is attacked, do they combine; how is a melee resolved; when does a fight start; how do I compare Strengths;
    do I have to fight when I enter a Zeds space; what increases Infection; why does the Infection level rise; can I choose not to fight;
    can I attack with two units one after the other`,
  'fight.retreat': `who wins a fight; which direction do beaten Zeds go; do both of my units retreat; retreat into a full space; retreat into enemies;
    Zeds retreating from the Start space; my attack failed, where does my Hero go; do Refugees retreat with the defenders; how far is a retreat;
    where do zombies go when they lose; who has to fall back; what if I cannot retreat; the fight is a tie, who retreats; retreating;
    does the loser retreat if the winner died; after I win an attack are the Zeds pushed back; where do my defenders retreat to;
    can I retreat into Town Center; what does the retreat result mean`,
  'hits.sides': `hit points; when does a counter flip to its reduced side; how many wounds before a unit dies; does excess damage carry over;
    how do I track damage on Zeds; health of a Hero; how do Hits work; back side of a counter; how many Hits to flip a Zed; how tough is a normal Zed;
    what does reduced mean; do Zeds keep their wounds; how many Hits kill Civilians; do leftover Hits go to the next unit;
    does a Zed get weaker when it is damaged; do Hits stay between rounds; when do I flip a unit over`,
  'hits.tenacious': `how does Tough work; roll to cancel a Hit; do I roll for each Hit on a Tough unit; ignoring damage`,
  'hits.save': `my Hero died, what now; death save; Hospital or Cemetery; what number do I need on the saving roll;
    do Civilians and Refugees get a saving roll; all the beds are taken; does going to the Hospital add Infection; heartbeat marker; is death permanent;
    a unit takes its last Hit; is a killed Hero gone for good; saving roll; what does the EKG token mean; no free bed; when does a unit go to the Cemetery;
    can I save a dying unit; is the saving roll optional; what do I roll when Civilians are eliminated; can dead Heroes come back;
    what happens at zero health; what is a coma`,
  'refugees.move': `can I spend an Action to move Refugees; can Refugees fight or shoot; can Refugees enter a space with Zeds; do Refugees stop in Chaos;
    Refugee speed on foot; what can Refugees do; how do Refugees move; can Refugees move away from town; can Refugees defend themselves;
    can Refugees pass through Zeds`,
  'refugees.arrive': `Refugees get to town; what is the Refugee Camp; what do I get for saving Refugees; Infection for arriving Refugees;
    can Refugees leave the Camp; what happens when Refugees make it to the center; do rescued Refugees add Infection; where do Refugees go in town;
    how do I rescue Refugees; why should I save Refugees`,
  'refugees.devoured': `Zeds move onto unprotected Refugees; Refugees eaten by zombies; how much Infection when Refugees die;
    Refugees alone when Zeds arrive; Refugees overrun; penalty for losing Refugees; zombies reached my Refugees; Zeds catch Refugees on the road;
    Refugees were killed; a mob enters a space with only Refugees; do eaten Refugees get a saving roll`,
  'board.tracks': `which spaces are Town spaces; which spaces are Villages; how many tracks are there; map layout; are the tracks adjacent to each other;
    where is the Farm or the Mine; Hospital capacity; what is a Start space; how are spaces numbered`,
  'board.stacking': `units per space; can three Heroes stand together; maximum Zeds in a space; mob size; is there a limit in Town Center;
    stacking in the tunnel; do Villagers and Refugees take up room; overstacking; pass through friendly units; three zombies on one space;
    how many of my units may share a space; stacking; how big can a mob be; do Refugees count toward the limit;
    is there a maximum of Heroes in Town Center; how many Zeds can be in one space; can Heroes and Civilians share a space`,
  'board.terrain': `defence bonus of a Village or Town space; does a Barricade add to the Terrain; do I get Terrain when attacking; Terrain modifiers;
    shifts for defending a named space; are defensive bonuses cumulative; Stronghold shifts; Village and Barricade together;
    what bonus for defending in town; do Zeds benefit from Terrain; Terrain; how much defence does a Town space give; which spaces give a defensive shift;
    do I add up Terrain bonuses`,
  'board.no-entry': `how long does No Entry last; can Zeds enter a No Entry space; closed space; retreat over No Entry; can my Hero cross No Entry`,
  'board.bridge': `the bridge collapsed, how do I cross; can Zeds cross the destroyed bridge; how do I get the Ferry; do units stop on the Ferry;
    can Refugees cross the broken bridge; Suspension Bridge; how do I mend the bridge; what does the Ferry do; the bridge is out, can my Heroes get across`,
  'resources.limit': `maximum Ammo; can I have more than 20 Supplies; can Infection go below zero; is there a cap on resources; storage limit; Ammo cap;
    how many Supplies can we stockpile; most Ammo that I can hold`,
  'outbreak.setup': `what changes at Level 1; difference between Level I and Level II; which rules are used in the Outbreak level`,
  'basic.setup': `which rules does the Basic Game use; simplest way to play; which Heroes are in the Basic Game; introductory game`,
  'research.action': `how do I research; what does Research cost; how do I get the Antidote or the Super Weapon; failed Research roll, can I try again;
    do I need a Scientist in the lab; how do I find the cure`,
  'research.deck': `setting up the Research deck; how many Research cards are used`,
  'tunnel.catacombs': `getting lost in the tunnel; Catacombs roll; how does movement work in the tunnel; do Zeds roll in the Catacombs`,
  'cards.any-time': `when can I play a card that says any time; can I interrupt the Zeds Phase with a card`,
};
