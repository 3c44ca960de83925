import { type DirectPath, Lore, measuredAims, nextEventOdds, TRACKS, uses } from '../../engine/app';
import { type Hour, hourOf } from './hour';
import { keyOf, seedOf } from './piece';

export type Want = ReturnType<typeof measuredAims>[number];

/** What the next Zeds Phase may bring, and the rest that no action changes. */
export interface Outlook {
  key: number;
  /** In the PRFN phase the card is known. */
  known: boolean;
  /** Zeds Phases still to come. */
  roundsLeft: number;
  hour: Hour;
  level: number;
  players: number;
  easier: boolean;
  tracks: number;
  beds: number;
  hasChaos: boolean;
  /** For each track, the chance that it activates, and that it does so twice. */
  once: number[];
  twice: number[];
  /** The chance that winners press on, that Terrain fails, that Zeds heal, and of an Outbreak check. */
  frenzy: number;
  bare: number;
  mending: number;
  check: number;
  meal: number;
  lore: Lore;
  /** The aims of the game's mission, as they stood when the sketch was made. */
  wants: Want[];
  /** Action Phases between this round and the judging of those. */
  roundsToGoal: number;
  /** The Refugees units that were in the Camp then. */
  inCamp: number;
}

export function outlookOf({ game, world }: DirectPath): Outlook {
  const known = world.phase === 'prfn';
  const current = typeof world.event === 'string' ? game.rules.events.get(world.event) : undefined;
  const odds = known && current ? [[current, 1] as const] : nextEventOdds(game);
  const tracks = game.rules.tracks.length;
  const roundsLeft = world.events.length + Number(known);
  const lore = new Lore(game);
  const outlook: Outlook = {
    key: 0,
    known,
    roundsLeft,
    hour: hourOf(roundsLeft, world.setup.level, known),
    level: world.setup.level,
    players: world.setup.players,
    easier: world.setup.houseRules.includes('easier-night'),
    tracks,
    beds: lore.limitOf('hospital'),
    hasChaos: uses(game, 'chaos'),
    once: TRACKS.map(() => 0),
    twice: TRACKS.map(() => 0),
    frenzy: 0,
    bare: 0,
    mending: 0,
    check: 0,
    meal: 0,
    lore,
    wants: measuredAims(game),
    roundsToGoal:
      Math.max(0, Math.min(world.events.length, (world.mission?.round ?? Infinity) - world.round)) + Number(known),
    inCamp: world.units.filter(({ role, at }) => role === 'refugees' && at === 'camp').length,
  };
  for (const [card, chance] of odds) {
    const byStory = card.numbers.zeds.filter((entry) => entry === 'story').length;
    // A round without an Action Phase lets the next card strike too.
    const unanswered = card.skips?.includes('action') ? 1 : 0;
    TRACKS.forEach((track, lane) => {
      const times = card.numbers.zeds.filter((entry) => entry === track || entry === 'all').length;
      const atLeast = (wanted: number) => {
        if (times >= wanted) return 1;
        return times + unanswered >= wanted ? 0.6 : byStory >= wanted ? 1 / tracks : 0;
      };
      outlook.once[lane] = (outlook.once[lane] ?? 0) + chance * atLeast(1);
      outlook.twice[lane] = (outlook.twice[lane] ?? 0) + chance * atLeast(2);
    });
    if (card.hooks?.frenzy) outlook.frenzy += chance;
    else if (card.kind === 'special') outlook.mending += chance;
    if (card.hooks?.cancelsTerrain) outlook.bare += chance;
    if (card.numbers.outbreak && uses(game, 'infection')) outlook.check += chance;
    if (uses(game, 'supplies')) outlook.meal += chance * (card.numbers.eat === 'die' ? 0.3 : card.numbers.eat);
  }
  const { level, players, easier } = outlook;
  const cards = odds.reduce((sum, [card, chance]) => (sum + seedOf(card.id) * Math.round(chance * 1e4)) | 0, 0);
  outlook.key = keyOf(
    cards + outlook.beds,
    ((roundsLeft * 8 + level) * 8 + players) * 4 + Number(easier) * 2 + Number(known),
  );
  return outlook;
}
