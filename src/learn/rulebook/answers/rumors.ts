import { answersBy, rule, ruling } from './answer';

// biome-ignore format: one answer to a line
export const RUMOR_ANSWERS = answersBy({
  'rumor.setup': [
    rule('How do I set up the rumors? How many rumors are there?', 'All 16 are shuffled into one face-down stack. None starts on the board.', 'modules.setup~level'),
    rule('Can I look at a face-down rumor?', 'No. Nobody sees its face until a unit reveals it.'),
    rule('What types of rumors are there?', 'Three: an item to Attach, a location to Place, and a find to Secure in the hand.', '~kinds'),
  ],
  'rumor.place': [
    rule('When do I draw a rumor token? How do rumors get onto the board? When does a new rumor appear?', 'When Refugees reach the Camp: one rumor for each unit.'),
    rule('Where do I place a new rumor? Which space does a rumor go on? Which Zeds get the rumor?', 'Face down under the strongest Zed or mob that has no rumor yet, on the track that a Story card names.'),
    rule('Does a mob add its Strength for placing a rumor?', 'Yes. A mob of 4 and 4 outweighs a lone 7.'),
    rule('What if there is a tie for the strongest Zeds when placing a rumor? Who gets the rumor if two mobs are equally strong?', 'You choose between the tied spaces.', '~tie'),
    rule('What if there are no Zeds on the track for a rumor?', 'No rumor is placed.', '~empty'),
    rule('What if the strongest Zeds are on the Start space for a rumor?', 'No rumor is placed.', '~start'),
    rule('Can a rumor be placed on a Start space?', 'No. If the strongest Zeds stand there, none is placed.', '~start'),
    rule('Can two face-down rumors be on the same space?', 'No. The new one goes to the strongest Zeds that have none yet.', '~taken'),
    ruling('What happens to a rumor that cannot be placed?', 'It goes back on top of the stack, unseen.', '~empty'),
    ruling('Do Zeds carry or destroy a face-down rumor when they move?', 'No. The rumor stays on its space.', '~stays'),
  ],
  'rumor.who': [
    rule('Who can reveal a rumor? Which units can discover rumors?', 'Heroes, heroic Civilians and special Civilians, but not Refugees.'),
    rule('Can ordinary Civilians reveal a rumor?', 'No. It takes a Hero, heroic Civilians or special Civilians.'),
    rule('Can a train reveal a rumor? Can the National Guard reveal a rumor? Can Refugees reveal a rumor?', 'No. It takes a Hero, heroic Civilians or special Civilians, Refugees excepted.', '~nobody'),
    rule('Can heroic Civilians reveal a rumor?', 'Yes, just as Heroes can.', '~special'),
    rule('Can a Hero reveal a rumor?', 'Yes, and so can heroic and special Civilians.'),
    rule('Which Civilians can reveal a rumor?', 'Heroic and special Civilians. Ordinary ones cannot.'),
    ruling('Can the Rangers or Petra’s Angels reveal a rumor? Can special Civilians like the Rangers discover rumors?', 'Yes. We count them as special Civilians.', '~special'),
  ],
  'rumor.reveal': [
    rule('How do I reveal a rumor? What does it cost to reveal a rumor?', '1 Action, with a Hero or heroic or special Civilians on its space. Or wait there for next round’s Action Phase, when it is free.'),
    rule('Does revealing a rumor cost an Action?', 'Yes, 1 Action, unless you wait there for next round’s Action Phase.'),
    rule('Is a rumor revealed as soon as I enter its space? Do I have to reveal a rumor at once?', 'No. You choose between paying 1 Action and waiting.'),
    rule('Can I reveal a rumor from an adjacent space?', 'No. The unit must stand on it.', '~adjacent'),
  ],
  'rumor.chaos': [
    rule('Can I reveal a rumor on a space with Chaos?', 'No. Restore order there first.'),
    rule('Does Chaos block revealing a rumor?', 'Yes. Restore order there first.'),
  ],
  'rumor.wait': [
    rule('Can I reveal a rumor for free?', 'Yes. Stay on it, and it is revealed as next round’s Action Phase begins.'),
    rule('How does waiting on a rumor work? When is a rumor revealed automatically?', 'It is revealed for free as next round’s Action Phase begins, if the unit is still there and no Chaos is.'),
    rule('Is a rumor still revealed if the waiting unit leaves?', 'No. The unit has to be there as the Action Phase begins.', '~leaving'),
  ],
  'rumor.attach': [
    rule('Can I give an item to another unit? Can ordinary Civilians carry an item? Can Heroes swap the Siren, Amulet, Crystal or Battlesuit?', 'Yes. Its holder can hand it to another unit on the same space, for free.'),
    rule('Can I give an item to a unit on another space?', 'No. Both units must be on the same space.'),
    rule('Does giving an item away cost an Action?', 'No, but both units must be on the same space.'),
    rule('Is it free to give an item away?', 'Yes, if both units are on the same space.'),
    rule('Who gets an Attach rumor? How do Attach rumors work?', 'The unit that revealed it carries it as an item, and can hand it on for free.'),
    ruling('Can a unit carry more than one item?', 'Yes. The rules set no limit.', '~two'),
    ruling('What happens to an item when its holder dies?', 'Another unit on that space may take it when the holder goes to the Cemetery. Otherwise it is lost.', '~death'),
  ],
  'rumor.location': [
    rule('How long does a Place rumor stay? How do Place rumors work?', 'It is a location: it goes where it says, and stays for the rest of the game.'),
    rule('Can Zeds destroy a rumor location?', 'No. It stays until the game ends.', 'rumor/ancient-cemetery~entering'),
    rule('Is a rumor location permanent?', 'Yes. It stays until the game ends.'),
  ],
  'rumor.secure': [
    rule('How do Secure rumors work? How long can I keep a Secure rumor?', 'You hold it like a Keep card until you play it, and then it leaves the game.'),
    ruling('Does playing a Secure rumor cost an Action?', 'No. It is free, like a Keep card.'),
    rule('When can I play a Secure rumor?', 'In the Action Phase. Only the Hardware Store and the Gun Cabinet can be played at any time.', '~when'),
    rule('Can I use a Secure rumor more than once?', 'No, it leaves the game. Only Code Black can be played twice.'),
  ],
  'rumor/darpa-battlesuit': [
    rule('What does the DARPA Battlesuit do?', '2 more Hits in every Hand-to-hand fight, and its wearer is Tenacious: a 4, 5 or 6 prevents a Hit.'),
    rule('What if the Battlesuit’s wearer is already Tenacious?', 'It rolls 2 dice against each Hit, and a 4, 5 or 6 on either prevents it.', '~tenacious'),
    rule('Does the Battlesuit work when defending?', 'Yes, in every Hand-to-hand fight.', '~tenacious'),
    rule('Does the Battlesuit add Hits in Hand-to-hand?', 'Yes, 2, attacking or defending.'),
    rule('Does the Battlesuit add Hits to Gunfire?', 'No, only to Hand-to-hand.', '~gunfire'),
  ],
  'rumor/pulsing-green-crystal': [
    rule('What does the Pulsing Green Crystal do?', '1 extra Action, once a round, for its holder alone.'),
    rule('Can another unit use the Crystal’s Action?', 'No. Only its holder can spend it.'),
  ],
  'rumor/mystic-amulet': [
    rule('What does the Mystic Amulet do?', 'Once a round, after a roll, it turns one die to a 5.'),
    ruling('Can the Amulet change any die roll? Does the Amulet work on another unit’s roll?', 'Yes, any die that you roll, wherever its holder stands.'),
    rule('Can I use the Amulet twice in a round?', 'No. It changes one die a round.', '~once'),
  ],
  'rumor/zeds-siren': [
    rule('How does the Zeds Siren work?', 'For 1 Action, roll 2 dice at a Zed on an adjacent space. Its Strength or more makes it retreat, and doubles kill it.'),
    ruling('Do doubles with the Siren kill even if the total is too low?', 'Yes. Doubles kill whatever the total.'),
    ruling('Can I use the Siren more than once a round?', 'Yes, for 1 Action each time.'),
    rule('What do doubles do with the Siren?', 'They kill the Zed.'),
    rule('Does the Siren affect a whole mob?', 'No. You choose one Zed, and roll against its own Strength.', '~mob'),
  ],
  'rumor/ancient-cemetery': [
    rule('What does the Ancient Cemetery do?', '2 Hits to each Zed that leaves its space.'),
    rule('Where can I put the Ancient Cemetery?', 'On any space without a name.'),
    rule('Does the Ancient Cemetery hit Zeds when they enter?', 'No, only as they leave.', '~entering'),
    rule('Does the Ancient Cemetery hit Zeds when they leave?', 'Yes, 2 Hits each.'),
    ruling('Does the Ancient Cemetery hit retreating Zeds?', 'Yes. Retreating is leaving too.', '~retreat'),
  ],
  'rumor/weapons-control-office': [
    rule('What does the Weapons Control Office do? Where does the Weapons Control Office go?', 'It goes in Town Center. From then on a Forage roll of 1 or 2 on a Town space finds 1 Ammo.'),
  ],
  'rumor/secret-air-force-base': [
    rule('What does the Secret Air Force Base do?', 'With a Player unit there as the Action Phase ends, you get one of these: a free Heal, a free Research, or 1 Action to use at once.'),
    rule('Where can I put the Air Force Base?', 'On any #1 space.'),
    rule('Does a train count for the Air Force Base?', 'Yes. A train is a Player unit.', '~train'),
  ],
  'rumor/tall-mart': [
    rule('What does Tall-Mart give?', '2 Supplies or 1 Ammo in each Organization Phase, if a Player unit is there.'),
    rule('Do I need a unit on Tall-Mart?', 'Yes. It pays only if a Player unit is there in the Organization Phase.'),
    rule('Where can I put Tall-Mart?', 'Where it was revealed or on an adjacent space, but not a Start space. That space is then a named one.'),
  ],
  'rumor/marteuse-diary': [
    rule('What does Dr. Marteuse’s Diary do?', 'It sends 1 Super-Zed back to the bag, and gives you an unused Research card of your choice, with its effect.'),
    ruling('Can I play the Diary at Level II, without Research?', 'Yes. There it only removes the Super-Zed.', '~level'),
  ],
  'rumor/giant-hardware-store': [
    rule('What does the Giant Hardware Store give?', '7 Supplies, once, at any time.'),
    rule('Can I play the Hardware Store in the Eat Phase?', 'Yes. It can be played at any time.'),
  ],
  'rumor/help-arrives': [
    rule('What does the rumor Help Arrives! do?', 'It brings in an available Hero or heroic Civilians unit of your choice, in Town Center or on any Start space.'),
  ],
  'rumor/police-gun-cabinet': [
    rule('What does the Police Gun Cabinet give?', '5 Ammo, once, at any time.'),
  ],
  'rumor/rumors-of-our-downfall': [
    rule('What does Rumors of Our Downfall do? Which rumor brings dead units back?', 'Rumors of Our Downfall returns 2 units from the Cemetery to Town Center, on their reduced sides.'),
    rule('Can Rumors of Our Downfall bring back a Hero?', 'Yes, on the reduced side.'),
  ],
  'rumor/red-telephone': [
    rule('What does the Red Telephone do? How does the napalm strike work?', 'It kills everything on one space above ground and, if you wish, on an adjacent one. Each gets Chaos, and the first No Entry too.'),
    rule('Does the Red Telephone kill my own units? Does the napalm kill Heroes?', 'Yes, though they get their saving rolls.', '~own'),
    rule('Are there saving rolls against the Red Telephone’s napalm?', 'Yes, as for any other death.', '~own'),
    rule('Does the Red Telephone place Chaos?', 'Yes, 1 marker on each space that it strikes.'),
    rule('Can the Red Telephone strike a Start space?', 'No. Start spaces are out of its reach.', '~start'),
  ],
  'rumor/final-thesis': [
    rule('What does the Final Thesis do? Which cards can I take with the Thesis? Which rumor returns Keep cards from the discard pile?', 'The Final Thesis takes 3 Keep cards of your choice back from the Story discard pile, to be played again.'),
  ],
  'rumor/code-black': [
    rule('What does Code Black do? How does the Battle Plan work? How do units combine their Gunfire?', '2 Ammo and 1 Supply, and this round one shooter may add the Strength of the units on its space that could shoot too.'),
    rule('How many times can I play Code Black?', 'Twice. Then it leaves the game.', '~twice'),
    ruling('Does each unit pay Ammo for a Code Black shot?', 'No. You pay for one shooter.', '~twice'),
  ],
});
