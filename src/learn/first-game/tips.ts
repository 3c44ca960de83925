import { type Feature, type Piece, type Place, type RuleId, SPACES, type View } from '../../engine/app';

export interface Tip {
  /** Stored once the tip has been read. */
  id: string;
  title: string;
  say: string;
  /** What "Why?" opens. */
  rule: RuleId;
  /** What `say` speaks of. A game without it gets `otherwise`, or no tip. */
  needs?: Feature | 'trains';
  otherwise?: string;
  /** Whether what it describes lies just ahead, so that the player can still act on it. */
  due(view: View): boolean;
}

const isZed = ({ role }: Piece) => role === 'zed' || role === 'super-zed';
const isFighter = ({ role }: Piece) => ['hero', 'heroic', 'special', 'civilians', 'troops'].includes(role);
const isFleeing = ({ role, at }: Piece) => role === 'refugees' && SPACES.has(at);

/** How many spaces Zeds at `from` walk to get to a place. */
function stepsTo(place: Place, from?: Place | null): number {
  if (!from) return Infinity;
  return from === place ? 0 : 1 + stepsTo(place, SPACES.get(from)?.inward);
}

const zedsNear = ({ pieces }: View, steps: number, isPrey: (piece: Piece) => boolean) =>
  pieces.filter(isPrey).some((prey) => pieces.some((zed) => isZed(zed) && stepsTo(prey.at, zed.at) <= steps));

/** For advice that takes Actions to follow. */
const acting = (due: Tip['due']) => (view: View) => view.phase === 'action' && due(view);

/** The most urgent first. */
export const TIPS: Tip[] = [
  {
    id: 'welcome',
    title: 'Hold until dawn',
    rule: 'end.win',
    due: ({ round }) => round === 1,
    say: 'Keep the green *Zeds* out of Town Center until the last Event card. Each card says which of them move, and how many Actions you get.',
  },
  {
    id: 'prfn',
    title: 'Before the Zeds move',
    rule: 'train.cost',
    due: ({ phase }) => phase === 'prfn',
    say: 'In the *PRFN* phase, each Refugee Movement walks Refugees 1 space, or moves a train. Spend them, then tap End phase.',
  },
  {
    id: 'actions',
    needs: 'trains',
    otherwise:
      'Tap a unit, then a lit place or a button. A good start: send your Heroes out to *named spaces* that the Zeds must pass.',
    title: 'Your turn',
    rule: 'action.pay',
    due: acting(() => true),
    say: 'Tap a unit, then a lit place or a button. A good start: send a train with two Heroes to a *Station*, one of the orange flags.',
  },
  {
    id: 'station',
    title: 'A Station pays',
    rule: 'train.station',
    due: acting(({ pieces }) => pieces.some(({ side }) => side === 'departure')),
    say: 'A train earns a Station’s bonus when it *stops* there on its way out. For another, *turn* it, bring it home and send it out again.',
  },
  {
    id: 'goodbye',
    title: 'A train in danger',
    rule: 'train.destroyed',
    due: (view) => zedsNear(view, 1, ({ side }) => Boolean(side)),
    say: 'Zeds wreck a train when they move on from its space. Keep 2 Actions for one that is near them: *turn*, and run home.',
  },
  {
    id: 'devoured',
    title: 'Refugees in danger',
    rule: 'refugees.devoured',
    due: (view) => zedsNear(view, 2, isFleeing),
    say: 'Refugees caught alone raise Infection by 2. Keep a fighter with them, or get them on a train.',
  },
  {
    id: 'super-zed',
    title: 'Unchecked Outbreak',
    rule: 'infection.unchecked',
    due: acting(({ infection }) => infection >= 9),
    say: 'Infection at 13 brings a *Super-Zed*, with a power of its own. Tap it, then Profile, before you pick a fight.',
  },
  {
    id: 'gunfire',
    needs: 'infection',
    otherwise:
      'Three Hits turn a Zed to its weaker side, and three more kill it. A shot costs 1 Ammo, and nobody hits back.',
    title: 'Gunfire',
    rule: 'action.shoot',
    due: acting((view) => view.ammo > 0 && zedsNear(view, 1, isFighter)),
    say: 'Three Hits turn a Zed to its weaker side, and three more kill it. Shots raise no Infection, and nobody hits back.',
  },
  {
    id: 'fight',
    needs: 'trains',
    otherwise:
      'Both sides can take Hits, and the loser retreats. Defenders do better on *named spaces*, and best in town.',
    title: 'Hand-to-hand',
    rule: 'fight.attack',
    due: acting((view) => zedsNear(view, 2, isFighter)),
    say: 'The loser retreats, and *Infection* rises by 1 either way. Defenders do better on named spaces, behind Barricades and beside trains.',
  },
  {
    id: 'saving-roll',
    needs: 'hospital',
    title: 'If a unit falls',
    rule: 'hits.save',
    due: acting((view) => zedsNear(view, 1, isFighter)),
    say: 'When a unit falls, a saving roll of 4 to 6 sends it to the *Hospital*, in a coma. Heal it there, then discharge it for free.',
  },
  {
    id: 'order',
    title: 'Restoring order',
    rule: 'organization.order',
    due: acting(({ spaces }) => spaces.some(({ markers }) => markers.includes('chaos'))),
    say: 'End the round with a unit or train on *Chaos*, and the marker goes back to the pool, for 1 Infection.',
  },
  {
    id: 'chaos',
    needs: 'chaos',
    title: 'Chaos',
    rule: 'organization.order',
    due: acting(({ spaces, pieces }) =>
      spaces.some(({ id, named }) => named && pieces.some((zed) => isZed(zed) && stepsTo(id, zed.at) === 1)),
    ),
    say: 'Zeds leave *Chaos* on named spaces, and you lose if the markers run out. A unit or train that ends the round there clears it.',
  },
  {
    id: 'refugees',
    title: 'Refugees',
    rule: 'train.refugees',
    due: (view) => view.pieces.some(isFleeing) || zedsNear(view, 1, ({ role }) => role === 'villagers'),
    say: 'Villagers flee when Zeds arrive. They cannot fight, and walk 1 space at a time. A *train* takes them home in one move.',
  },
  {
    id: 'camp',
    title: 'Safe in the Camp',
    rule: 'refugees.arrive',
    due: ({ pieces }) => pieces.some(isFleeing),
    say: 'Refugees who reach Town Center score 3 points at dawn. Their rumor lands under the strongest Zeds of the track that a *Story card* names.',
  },
  {
    id: 'outbreak',
    needs: 'trains',
    otherwise:
      'The higher *Infection* is, the likelier a new Zed rises. Every fight raises it, and Healing in the Hospital lowers it.',
    title: 'Outbreak',
    rule: 'infection.outbreak',
    due: acting(({ infection }) => infection >= 3),
    say: 'The higher *Infection* is, the likelier a new Zed rises. Keep it low by Healing, or with a train to the University.',
  },
  {
    id: 'rumor',
    title: 'A rumor',
    rule: 'rumor.wait',
    due: acting(({ spaces }) => spaces.some(({ hiddenRumor }) => hiddenRumor)),
    say: 'The violet discs hide something useful. Leave a *Hero* on one until next round, or pay 1 Action to look at once.',
  },
  {
    id: 'revealed',
    title: 'A Hero on a rumor',
    rule: 'rumor.reveal',
    due: ({ spaces, pieces }) =>
      spaces.some(({ id, hiddenRumor }) => hiddenRumor && pieces.some(({ at, role }) => at === id && role === 'hero')),
    say: 'An item stays with its finder, and a location goes on the map. Any other rumor waits in your *hand*, and costs no Action to play.',
  },
  {
    id: 'advance',
    title: 'They are coming',
    rule: 'zeds.activate',
    due: ({ phase }) => phase === 'prfn',
    say: 'Zeds move 1 space when their track comes up. Shoot them from next door, and meet them on *named spaces*.',
  },
  {
    id: 'eat',
    needs: 'supplies',
    title: 'The town eats',
    rule: 'eat.cost',
    due: ({ phase, event, supplies }) => (phase === 'prfn' && Boolean(event?.eat)) || supplies <= 4,
    say: 'Every Supply that you cannot pay is a Hit on one of your own. The Farm and *Foraging* bring in more.',
  },
  {
    id: 'story',
    title: 'A Story card',
    rule: 'story.draw',
    due: ({ round }) => round >= 2,
    say: 'Some events draw one. It names a track, and then has an effect of its own. A *Keep* card goes to your hand for later.',
  },
  {
    id: 'barricade',
    needs: 'barricades',
    title: 'A Barricade',
    rule: 'action.barricade',
    due: acting((view) => view.supplies >= 2 && zedsNear(view, 2, isFighter)),
    say: 'It gives its defenders 2 shifts, until Zeds get past it. A *train* on the same space adds 1 more.',
  },
];

function fitted(tip: Tip, { lacks, modules }: View): Tip | [] {
  const { needs, otherwise } = tip;
  if (!needs || (needs === 'trains' ? modules.includes(needs) : !lacks.includes(needs))) return tip;
  return otherwise ? { ...tip, say: otherwise } : [];
}

/** The unread tips for a table that waits for the players. A tip whose moment passes comes back at the next such. */
export const tipsDue = (view: View, read: readonly string[]): Tip[] =>
  view.ending ? [] : TIPS.filter(({ id, due }) => !read.includes(id) && due(view)).flatMap((tip) => fitted(tip, view));
