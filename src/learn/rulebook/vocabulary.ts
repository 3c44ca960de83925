/** Words that say nothing about the subject of a question, in English and in German. */
export const FILLER = `a about actually again allowed also am an and any anyone anything are as at be been but by can could did do does
  doing dont each else exactly for from get gets go goes got happen happens has have he her him his how i if im in into is it
  its just let many may me mean means much must my need no not of on onto or our please possible really rule rules she should
  so some someone something still that the their them then there these they this to up us use was we were what whats when
  where which while why will with work works would you your
  auf bei darf das dem den der ein eine einem einen ich im ist kann man mit und viel viele wann wenn werden wie wird wo zu`;

/**
 * What players say, and what the book says in its place. The other editions' terms are in the glossary.
 * A word stands for all its forms, and still finds itself.
 */
export const SYNONYMS: [said: string, printed: string][] = [
  // Spellings
  ['rumour', 'rumor'],
  ['centre, middle, downtown', 'center'],
  ['defence, defense, defensive, defend', 'defender, defence, terrain'],
  ['organisation, cleanup, upkeep', 'organization'],
  ['neighbor, neighbour, adjacent, beside', 'neighbouring, adjacent, next'],
  ['armour, armor, suit', 'battlesuit'],
  ['favor', 'favour'],
  ['cemetary, graveyard, grave', 'cemetery'],
  ['lab', 'laboratory'],
  ['phone', 'telephone'],
  ['dice', 'die'],
  ['ammunition, bullet, munition', 'ammo'],
  ['one', '1'],
  ['two, both, pair', '2, two'],
  ['three', '3'],
  ['four', '4'],

  // Pieces and places
  ['zombie, undead, walker, enemy, monster', 'zed'],
  ['horde, group', 'mob'],
  ['boss', 'super'],
  ['token, chit, tile, counter', 'marker, counter'],
  ['locomotive, loco, engine, wagon, railway, railroad, rail, zug', 'train'],
  ['people, person, guy, character, survivor, figure, piece, troops', 'unit, fighter'],
  ['held, helden', 'hero'],
  ['hero', 'fighter'],
  ['citizen, townsfolk, civvies, zivilisten', 'civilians'],
  ['normal, regular, basic, plain', 'ordinary'],
  ['bandit, thief, robber', 'looters'],
  ['army, soldier', 'guard, military'],
  ['dog', 'pickles'],
  ['square, hex, field, spot, area, feld', 'space'],
  ['lane, path, road, route', 'track, line'],
  ['city', 'town'],
  ['underground, sewer', 'tunnel, catacombs'],
  ['boat, river', 'ferry, bridge'],
  ['wall, fortification, fortify, fence, barrier, barrikade', 'barricade'],
  ['cup, draw pile', 'bag'],
  ['pile', 'deck, stack'],
  ['equipment, gear, object, artifact, artefact', 'item'],
  ['building', 'location'],
  ['food, ration, hungry, starve, feed', 'supplies, eat, hunger'],
  ['resource', 'supplies, ammo'],
  ['virus, disease, plague, infektion', 'infection'],
  ['unconscious, knocked out', 'coma'],

  // Moving
  ['load, board, embark, get on, hop on, einsteigen', 'boarding, aboard, passengers'],
  ['unload, disembark, drop, get off', 'off, passengers'],
  ['carry, transport, ride, take the train, capacity', 'ride, passengers, carry'],
  ['fit, capacity', 'room'],
  ['travel, drive, run, walk, movement, advance, bewegen, fahren', 'move'],
  ['distance, range, speed', 'far, range'],
  ['backwards, back up, turn around', 'reverse, turn'],
  ['flip, rotate, reverse, change direction, umdrehen, wenden', 'turn, flip'],
  ['pass, cross', 'through, across'],
  ['halt, block', 'stop'],
  ['stuck, trapped, surrounded', 'pinned, stuck'],
  ['reach, enter, arrive', 'arrive, enter, reach'],
  ['return, get back, come back', 'home, back, return'],
  ['flee, escape, withdraw, run away, fall back, push back', 'retreat'],
  ['switch, change', 'change, other'],
  ['same space, one space, share, overstack', 'stacking'],

  // Fighting
  ['shoot, shot, gun, fire, ranged, schiessen, schießen', 'gunfire, shot'],
  ['melee, combat, battle, brawl, nahkampf, kampf', 'fight, hand'],
  ['attack', 'fight'],
  ['zeds attack, zombies attack, overrun', 'wreck, damaging, pinned, defenders'],
  ['damage, wound, hurt, injure, health, life', 'hit'],
  ['dies, die, dying, dead, death, kill, perish', 'killed, cemetery, dead'],
  ['is killed, gets killed, dies', 'saving'],
  ['destroy, wreck, derail, crash, break, broken, smash', 'destroyed, wreck, tear'],
  ['eaten, bitten', 'devoured'],
  ['protect, shield', 'cover, terrain'],
  ['modifier, column, bonus, advantage', 'shift, bonus'],
  ['reward, benefit', 'bonus'],
  ['cure, recover, treat, first aid, heilen', 'heal'],
  ['revive, resurrect, bring back', 'cemetery, return'],
  ['survive, rescue', 'saving'],
  ['power', 'strength'],

  // Doing
  ['pick up, collect, grab, uncover, investigate, explore, look at, peek, aufdecken', 'discover, reveal'],
  ['flip, turn over', 'reveal'],
  ['search, scavenge, loot, gather', 'forage'],
  ['give, trade, swap, transfer, exchange', 'hand, give'],
  ['cost, price, spend, pay, kostet', 'cost, pay, price'],
  ['free, without paying', 'free, cost'],
  ['remove, clear, clean, get rid', 'restore, remove'],
  ['repair, fix, rebuild, mend', 'destroyed, ferry'],
  ['construct, make', 'build'],
  ['spawn, appear, show up', 'new, appears, lands'],
  ['put, place', 'place, put, lands'],
  ['reduce, decrease, lower', 'lower, less, falls'],
  ['increase, raise, go up', 'rises, adds'],
  ['arm', 'equip'],
  ['unused, leftover, left over', 'spent'],

  // The game
  ['turn, runde', 'round'],
  ['turn order, order of play, order of phases, sequence of play', 'sequence, phases'],
  ['start, begin, setup, set up, initial', 'setup, begins, start'],
  ['start with, begin with, start the game, start of the game', 'setup'],
  ['have to, forced, mandatory, optional', 'cannot'],
  ['victory, goal, objective, gewinnen', 'win'],
  ['defeat, game over, loss, verlieren', 'lose'],
  ['vp, scoring', 'points, score'],
  ['maximum, max, cap, most', 'limit'],
  ['run out, empty, enough', 'empty, short, left'],
  ['twice, multiple, several, repeatedly, more than once', 'again, twice'],
  ['multiplayer, coop, solo', 'players'],
  ['expansion, combine', 'modules'],
  ['wer', 'who'],
];
