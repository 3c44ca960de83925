import type { EndingView, Place } from '../../../engine/app';
import type { LogLine } from '../../../store/log';

export interface TurningPoint {
  headline: string;
  icon: string;
  /** Whether it went the town's way. */
  good: boolean;
  round: number;
  text: string;
  /** Where it happened, if the text leaves that out. */
  place: Place | undefined;
}

interface Kind extends Pick<TurningPoint, 'headline' | 'icon' | 'good'> {
  weight: number;
  is(line: LogLine, at: number, log: LogLine[]): boolean;
  /** Takes the place of the line's own words. */
  says?(line: LogLine): string;
  placed?: true;
  /** The first time is the one to tell, and not the last. */
  first?: true;
}

// A line of an older save may lack its mentions or its pulse. It then fits no kind that asks for them.
const ofHero = ({ mentions }: LogLine) => !!mentions?.[0]?.hero;
const ofSuperZed = ({ mentions }: LogLine) => !!mentions?.[0]?.superZed;
const sentTo = (place: Place, { type, spaces }: LogLine) => type === 'sent' && spaces[1] === place;
const told = (rule: string) => (line: LogLine) => line.type === 'effect' && line.rule === rule;

/** A fight's result names the fighter first, and then the foes. */
function isFoeSlain(line: LogLine, at: number, log: LogLine[]): boolean {
  if (line.type !== 'killed' || line.rule !== 'fight.attack' || ofSuperZed(line)) return false;
  const [, ...foes] = log.slice(0, at).findLast(({ type }) => type === 'combat-result')?.mentions ?? [];
  return foes.some(({ words }) => words === line.mentions?.[0]?.words);
}

const BLOWS: Omit<Kind, 'good'>[] = [
  {
    weight: 9,
    headline: 'A Hero falls',
    icon: 'tombstone',
    placed: true,
    is: (line) => sentTo('cemetery', line) && ofHero(line),
  },
  { weight: 8, headline: 'Help comes too late', icon: 'broken-heart', is: told('refugees.devoured') },
  { weight: 7, headline: 'A train is lost', icon: 'steam-locomotive', is: told('train.destroyed') },
  {
    weight: 6,
    headline: 'A Super-Zed rises',
    icon: 'dread-skull',
    is: (line) => line.type === 'enter' && ofSuperZed(line),
  },
  {
    weight: 5,
    headline: 'Zeds at the door',
    icon: 'shambling-zombie',
    first: true,
    is: ({ pulse }) => pulse?.nearestZed === 1,
    says: () => 'The round begins with Zeds one move from Town Center.',
  },
  { weight: 4, headline: 'The fever spreads', icon: 'biohazard', first: true, is: told('infection.outbreak') },
  {
    weight: 2,
    headline: 'A loss is mourned',
    icon: 'graveyard',
    placed: true,
    is: (line) => sentTo('cemetery', line) && !ofHero(line),
  },
];

const BREAKS: Omit<Kind, 'good'>[] = [
  {
    weight: 9,
    headline: 'A Super-Zed falls',
    icon: 'laurels-trophy',
    placed: true,
    is: (line) => line.type === 'killed' && ofSuperZed(line),
  },
  {
    weight: 8,
    headline: 'A Hero returns',
    icon: 'angel-wings',
    is: (line) => line.type === 'sent' && line.spaces[0] === 'cemetery' && ofHero(line) && !sentTo('gone', line),
  },
  { weight: 7, headline: 'Brought in', icon: 'camping-tent', is: (line) => sentTo('camp', line) },
  { weight: 6, headline: 'A rumor comes true', icon: 'magnifying-glass', is: ({ card }) => card?.kind === 'rumor' },
  { weight: 5, headline: 'Help arrives', icon: 'shaking-hands', is: (line) => line.type === 'enter' && ofHero(line) },
  {
    weight: 4,
    headline: 'Order is restored',
    icon: 'broom',
    is: ({ type, rule }) => type === 'marker' && rule === 'organization.order',
  },
  { weight: 3.2, headline: 'Won hand to hand', icon: 'fist', placed: true, is: isFoeSlain },
  {
    weight: 3,
    headline: 'A shot that told',
    icon: 'crosshair',
    placed: true,
    is: (line) => line.type === 'killed' && line.rule === 'action.shoot' && !ofSuperZed(line),
  },
  {
    weight: 2,
    headline: 'A train reaches a Station',
    icon: 'steam-locomotive',
    is: ({ type, rule }) => type === 'resource' && rule === 'train.station',
  },
];

const KINDS: Kind[] = [
  ...BLOWS.map((kind) => ({ ...kind, good: false })),
  ...BREAKS.map((kind) => ({ ...kind, good: true })),
];

/** What a moment gains by pointing the way that the game went. */
const FITTING = 3.5;

/** The three weightiest moments, no two of a kind, in the order that they happened. */
export function turningPoints(log: LogLine[], outcome: EndingView['outcome']): TurningPoint[] {
  const played = log.filter(({ round }) => round > 0);
  return KINDS.flatMap((kind) => {
    const line = kind.first ? played.find(kind.is) : played.findLast(kind.is);
    return line ? [{ kind, line, weight: kind.weight + (kind.good === (outcome === 'won') ? FITTING : 0) }] : [];
  })
    .sort((a, b) => b.weight - a.weight)
    .slice(0, 3)
    .sort((a, b) => played.indexOf(a.line) - played.indexOf(b.line))
    .map(({ kind: { headline, icon, good, says, placed }, line }) => ({
      headline,
      icon,
      good,
      round: line.round,
      text: says?.(line) ?? line.text,
      place: placed && line.spaces[0],
    }));
}
