export interface Term {
  word: string;
  /** What the English edition of the printed game calls it. */
  english: string[];
  /** And the German edition. */
  german?: string;
  /** How a card spells it, where that is not the word itself and its plural. */
  spellings?: string[];
  meaning: string;
  /** The page that says more. */
  see: string;
}

const GERMAN: Record<string, string> = {
  Arrival: 'Ankunft',
  Departure: 'Abfahrt',
  'Eat Phase': 'Verbrauchsphase',
  Forage: 'Suchen',
  Gunfire: 'Fernkampf',
  Refugees: 'Flüchtlinge',
  'Restore order': 'Ordnung schaffen',
  Rumor: 'Gerücht',
  'Rumor Mill': 'Gerüchteküche',
  'Stacking limit': 'Ansammlungslimit',
  Station: 'Haltestation',
  'Town Center': 'Stadtzentrum',
  Train: 'Güterzug',
};

const term = (word: string, see: string, meaning: string, ...english: string[]): Term => ({
  word,
  see,
  meaning,
  english,
  german: GERMAN[word],
});

/** Our word, then the other editions'. */
export const namesOf = ({ word, english, german }: Term) => [word, ...english, ...(german ? [german] : [])];

export const GLOSSARY: Term[] = [
  term('Act', 'setup.decks', 'One of the four stretches of the Event deck, each harsher than the last.'),
  term('Action', 'action.pay', 'What an order costs. Event Actions are shared; a Player Action is your own.'),
  term(
    'Anti units',
    'rumor.who',
    'Units of the printed game that this adaptation leaves out. They could not discover rumors.',
    'Un-Zeds',
  ),
  term('Arrival', 'train.direction', 'The blue side of a train, which runs toward town.'),
  term('Attach', 'rumor.attach', 'A rumor that is an item, carried by a unit.'),
  term('Barricade', 'action.barricade', 'A marker that you build, worth 2 Terrain shifts.'),
  term('Cemetery', 'hits.save', 'Where your dead go.'),
  term('Chaos', 'zeds.arrive', 'The marker that Zeds leave on a named space. Running out of them loses the game.'),
  term('Character Action', 'action.pay', "A unit's own free Action, once a round."),
  term('Coma', 'hits.save', 'The state of a unit saved from death, until its first Heal.', 'EKG'),
  term('Defiant', 'action.defiant', 'Civilians who will not leave their Village before it is attacked.'),
  term('Departure', 'train.direction', 'The orange side of a train, which runs away from town.'),
  term('Eat Phase', 'eat.cost', 'The phase in which the town uses up Supplies.'),
  term('Event card', 'round.sequence', 'The card that sets the numbers for one round.'),
  term('Express-BV', 'unit/express-bv', 'The train of the Mountain and Suburbs tracks.', 'Amrail'),
  term('Fighter', 'fight.attack', 'A Player unit that has a Strength: any but a train.'),
  term('Forage', 'action.forage', 'Searching a named space for Supplies or Ammo.'),
  term('Goodbye effect', 'zeds.goodbye', 'The damage that Zeds do to a space as they leave it for town.'),
  term('Gunfire', 'action.shoot', 'Shooting at a Zed from the next space.'),
  term('Hand-to-hand', 'fight.attack', 'The fight that follows when both sides are on one space.'),
  term('Horatio', 'unit/horatio', 'One of the Heroes.', 'Horatius'),
  term('Infection', 'infection.check', 'A level from 0 to 13. The higher it is, the likelier an Outbreak.'),
  term('Inward', 'board.tracks', 'Toward Town Center. Outward is toward a Start space.'),
  term('Keep card', 'story.draw', 'A Story card that you hold and play when it suits you.', 'Hold for Later'),
  term('Looters', 'prfn.looters', 'Humans who attack everyone and come for your stores.', 'Raiders'),
  term('Mob', 'zeds.activate', 'All the Zeds that share a space.'),
  term(
    'National Guard',
    'unit/national-guard',
    'Soldiers who come with their Event card. They ride no train and reveal no rumor.',
    'Rescuers',
  ),
  term('Named space', 'board.tracks', 'A space with a name. It gives Terrain, can be Foraged and can fall into Chaos.'),
  term(
    'Organization Phase',
    'organization.order',
    'The last phase of a round, when order is restored.',
    'Housekeeping',
  ),
  term('Outbreak', 'infection.outbreak', 'A new Zed that rises behind your lines.'),
  term('Place', 'rumor.location', 'A rumor that is a location, and stays on the map.'),
  term(
    'Player unit',
    'train.unit',
    'A Hero, Civilians of any kind, the National Guard or a train. Not Refugees or Villagers.',
  ),
  term('Pressure', 'players.pressure', 'Extra Zeds trouble in a game of two or more players.'),
  term(
    'PRFN phase',
    'round.sequence',
    'The first phase of a round, for Looters, escorts, Refugees and trains.',
    '4R Phase',
  ),
  term('Reduced side', 'hits.sides', 'The weaker back of a counter.'),
  term('Refugee Movement', 'prfn.refugees', 'What pays for Refugees and trains in the PRFN phase.'),
  term('Refugees', 'refugees.move', 'Villagers on the run, who make for the Camp.'),
  term('Restore order', 'organization.order', 'To take a Chaos marker off the map.'),
  term('Round', 'round.sequence', 'One Event card and its six phases.', 'Turn'),
  term('Rumor', 'rumor.setup', 'One of 16 face-down finds: an item, a location or something for the hand.'),
  term('Rumor Mill', 'rumor.setup', 'The module that brings the rumors.'),
  term('Salvation Troops', 'unit/salvation-troops', 'A unit of heroic Civilians.', 'Savior Corps'),
  term('Secure', 'rumor.secure', 'A rumor that goes into the hand.'),
  {
    ...term('Shift', 'fight.attack', 'One column to the left or right on a combat table.'),
    spellings: ['shift', 'shifts'],
  },
  term('Spreader', 'trait/spreader', 'A Zed that raises Infection every round and is hard to keep dead.'),
  term('Stacking limit', 'board.stacking', 'How many units of a side fit on one space.'),
  term('Station', 'train.station', 'One of four spaces that reward a departing train.'),
  term('Story card', 'story.draw', 'A card drawn to pick a track, with a twist of its own.', 'Fate card'),
  term(
    'Story effect',
    'story.draw',
    "A Story card's own text, which happens after the business that called for the card.",
    'Plot Twist',
  ),
  term('Story track', 'story.draw', 'The track that a Story card names.', 'Fated track'),
  term(
    'Stronghold',
    'unit/colonel-kingman',
    'A marker worth 3 Terrain shifts, which Zeds cannot tear down.',
    'Strongpoint',
  ),
  term('Super-Zed', 'infection.unchecked', 'A Zed with a name and powers of its own.'),
  term('Tenacious', 'hits.tenacious', 'Rolls a die to avoid each Hit.', 'Tough'),
  term('Terrain shift', 'board.terrain', 'The advantage of defending good ground.'),
  term('Town Center', 'board.tracks', 'Where the tracks meet. One Zed there loses the game.'),
  term('Train', 'train.unit', 'A Vehicle that carries units along its two tracks.'),
  term('Vehicle', 'train.no-ride', 'A train, or a unit that drives. It cannot be a passenger.'),
  term('WH-Cargo', 'unit/wh-cargo', 'The train of the Forest and Highway tracks.', 'Rochester Freight'),
  term('Wolf Zeds', 'unit/wolf-zeds', 'One of the Super-Zeds.', 'Were-Zeds'),
  term('Zeds-controlled', 'train.turn', 'A space with Zeds or a Chaos marker on it.'),
];

/** The terms that a text uses. A term with a capital is not the everyday word. */
export const termsIn = (text: string): Term[] =>
  GLOSSARY.filter(({ word, spellings = [word, `${word}s`] }) =>
    new RegExp(`\\b(${spellings.join('|')})\\b`).test(text),
  );
