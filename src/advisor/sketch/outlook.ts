import { type DirectPath, nextEventOdds, TRACKS } from '../../engine/app';
import { keyOf, seedOf } from './piece';

/** What the next Zeds Phase may bring, and the rest that no action changes. */
export interface Outlook {
  key: number;
  /** In the PRFN phase the card is known. */
  known: boolean;
  /** Zeds Phases still to come. */
  roundsLeft: number;
  level: number;
  players: number;
  easier: boolean;
  tracks: number;
  /** For each track, the chance that it activates, and that it does so twice. */
  once: number[];
  twice: number[];
  /** The chance that winners press on, that Terrain fails, that Zeds heal, and of an Outbreak check. */
  frenzy: number;
  bare: number;
  mending: number;
  check: number;
  meal: number;
}

export function outlookOf({ game, world }: DirectPath): Outlook {
  const known = world.phase === 'prfn';
  const current = typeof world.event === 'string' ? game.rules.events.get(world.event) : undefined;
  const odds = known && current ? [[current, 1] as const] : nextEventOdds(game);
  const tracks = game.rules.tracks.length;
  const outlook: Outlook = {
    key: 0,
    known,
    roundsLeft: world.events.length + Number(known),
    level: world.setup.level,
    players: world.setup.players,
    easier: world.setup.houseRules.includes('easier-night'),
    tracks,
    once: TRACKS.map(() => 0),
    twice: TRACKS.map(() => 0),
    frenzy: 0,
    bare: 0,
    mending: 0,
    check: 0,
    meal: 0,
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
    if (card.numbers.outbreak) outlook.check += chance;
    outlook.meal += chance * (card.numbers.eat === 'die' ? 0.3 : card.numbers.eat);
  }
  const { roundsLeft, level, players, easier } = outlook;
  const cards = odds.reduce((sum, [card, chance]) => (sum + seedOf(card.id) * Math.round(chance * 1e4)) | 0, 0);
  outlook.key = keyOf(cards, ((roundsLeft * 8 + level) * 8 + players) * 4 + Number(easier) * 2 + Number(known));
  return outlook;
}
