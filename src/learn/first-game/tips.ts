import type { GameEvent, Phase, RuleId } from '../../engine/app';

/** A line of the log, as far as tips read it. */
interface Line {
  type: GameEvent['type'];
  round: number;
  phase: Phase;
  rule: RuleId;
}

export interface Tip {
  /** Stored once the tip has been read. */
  id: string;
  title: string;
  say: string;
  /** What "Why?" opens. */
  rule: RuleId;
  /** The kinds of line that bring the tip up. Without it, any line that cites the tip's rule does. */
  when?: Partial<Line>[];
}

export const TIPS: Tip[] = [
  {
    id: 'welcome',
    title: 'Hold until dawn',
    rule: 'end.win',
    when: [{ rule: 'setup.board' }],
    say: 'Keep the green *Zeds* out of Town Center until the last Event card. Each card says which of them move, and how many Actions you get.',
  },
  {
    id: 'actions',
    title: 'Your turn',
    rule: 'action.pay',
    when: [{ type: 'phase', phase: 'action' }],
    say: 'Tap a unit, then a lit place or a button. A good start: send a train with two Heroes to a *Station*, one of the orange flags.',
  },
  {
    id: 'prfn',
    title: 'Before the Zeds move',
    rule: 'train.cost',
    when: [{ type: 'phase', phase: 'prfn' }],
    say: 'In the *PRFN* phase, each Refugee Movement walks Refugees 1 space, or moves a train. Spend them, then tap End phase.',
  },
  {
    id: 'rumor',
    title: 'A rumor',
    rule: 'rumor.wait',
    when: [{ rule: 'house.word-gets-around' }, { type: 'effect', rule: 'rumor.place' }],
    say: 'The violet discs hide something useful. Leave a *Hero* on one until next round, or pay 1 Action to look at once.',
  },
  {
    id: 'advance',
    title: 'They are coming',
    rule: 'zeds.activate',
    when: [{ type: 'move', rule: 'zeds.activate' }],
    say: 'Zeds move 1 space when their track comes up. Shoot them from next door, and meet them on *named spaces*.',
  },
  {
    id: 'eat',
    title: 'The town eats',
    rule: 'eat.cost',
    when: [{ type: 'resource', rule: 'eat.cost' }],
    say: 'Every Supply that you cannot pay is a Hit on one of your own. The Farm and *Foraging* bring in more.',
  },
  {
    id: 'station',
    title: 'A Station pays',
    rule: 'train.station',
    say: 'Staying earns no more. For another bonus, *turn* the train, bring it home and send it out again.',
  },
  {
    id: 'fight',
    title: 'Hand-to-hand',
    rule: 'fight.attack',
    when: [{ type: 'combat-result', rule: 'fight.attack' }],
    say: 'The loser retreats, and *Infection* rises by 1 either way. Defenders do better on named spaces, behind Barricades and beside trains.',
  },
  {
    id: 'gunfire',
    title: 'Gunfire',
    rule: 'action.shoot',
    when: [{ type: 'combat-result', rule: 'action.shoot' }],
    say: 'Three Hits turn a Zed to its weaker side, and three more kill it. Shots raise no Infection, and nobody hits back.',
  },
  {
    id: 'chaos',
    title: 'Chaos',
    rule: 'organization.order',
    when: [{ type: 'marker', rule: 'zeds.arrive' }],
    say: 'Zeds leave *Chaos* on named spaces, and you lose if the markers run out. A unit or train that ends the round there clears it.',
  },
  {
    id: 'refugees',
    title: 'Refugees',
    rule: 'train.refugees',
    when: [{ type: 'effect', rule: 'zeds.arrive' }],
    say: 'They cannot fight, and walk 1 space at a time. A *train* takes them home in one move, and they bring a rumor.',
  },
  {
    id: 'camp',
    title: 'Safe in the Camp',
    rule: 'refugees.arrive',
    say: 'They score 3 points at dawn. Their rumor lands under the strongest Zeds of the track that the *Story card* names.',
  },
  {
    id: 'devoured',
    title: 'Devoured',
    rule: 'refugees.devoured',
    say: 'Refugees caught alone raise Infection by 2. Keep a fighter with them, or get them on a train.',
  },
  {
    id: 'revealed',
    title: 'The rumor was true',
    rule: 'rumor.reveal',
    when: [
      { type: 'card', rule: 'rumor.wait' },
      { type: 'card', rule: 'rumor.reveal' },
    ],
    say: 'An item stays with its finder, and a location goes on the map. Any other rumor waits in your *hand*, and costs no Action to play.',
  },
  {
    id: 'story',
    title: 'A Story card',
    rule: 'story.draw',
    say: 'It names a track, and then has an effect of its own. A *Keep* card goes to your hand for later.',
  },
  {
    id: 'outbreak',
    title: 'Outbreak',
    rule: 'infection.outbreak',
    say: 'A new Zed rises, on *Chaos* if its track has any. Keep Infection low by Healing, or with a train to the University.',
  },
  {
    id: 'super-zed',
    title: 'Unchecked Outbreak',
    rule: 'infection.unchecked',
    say: 'Infection at 13 brings a *Super-Zed*, with a power of its own. Tap it, then Profile, before you pick a fight.',
  },
  {
    id: 'saving-roll',
    title: 'A unit has fallen',
    rule: 'hits.save',
    say: 'A saving roll of 4 to 6 sends it to the *Hospital*, in a coma. Heal it there, then discharge it for free.',
  },
  {
    id: 'barricade',
    title: 'A Barricade',
    rule: 'action.barricade',
    say: 'It gives its defenders 2 shifts, until Zeds get past it. A *train* on the same space adds 1 more.',
  },
  {
    id: 'order',
    title: 'Order restored',
    rule: 'organization.order',
    say: 'The Chaos marker is back in the pool, for 1 Infection. Units on that space can act again.',
  },
  {
    id: 'goodbye',
    title: 'A train is lost',
    rule: 'train.destroyed',
    say: 'Zeds wreck a train when they move on from its space. Keep 2 Actions for one that is near them: *turn*, and run home.',
  },
];

const brings = (line: Line, { rule, when = [{ rule }] }: Tip) =>
  when.some((kind) =>
    (['type', 'phase', 'rule'] as const).every((field) => !kind[field] || kind[field] === line[field]),
  );

/** The unread tips about what has happened since the last Action Phase ended, oldest first. */
export function tipsDue(log: readonly Line[], read: readonly string[]): Tip[] {
  const now = log.at(-1)?.round ?? 0;
  const recent = log.filter(({ round, phase }) => round === now || (round === now - 1 && phase === 'organization'));
  const unread = TIPS.filter(({ id }) => !read.includes(id));
  return [...new Set(recent.flatMap((line) => unread.filter((tip) => brings(line, tip))))];
}
