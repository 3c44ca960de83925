import {
  type Bout,
  describeBout,
  type Entry,
  entriesIn,
  isSame,
  type Place,
  type PlacedUnit,
  type Position,
  type Recipe,
  RUMORS,
  recipeOf,
  SPACES,
  type Stance,
} from '../../engine/app';
import type { Box } from './box';

/** One space of each kind. All are on the Forest track, so that its train can stand there. */
export const GROUNDS: Record<Place, string> = {
  'forest-2': 'Unnamed',
  'forest-3': 'Named',
  'forest-4': 'Village',
  'forest-0': 'Town',
};

export interface Question {
  stance: Stance;
  strength: number;
  foeStrength: number;
  ground: Place;
  /** The ids of the factors that are switched on. */
  on: string[];
  /** From abilities and cards that have no switch. */
  otherShifts: number;
}

interface Layout extends Required<Pick<Position, 'markers' | 'rumors'>>, Pick<Position, 'event' | 'research'> {
  units: Record<string, PlacedUnit> & Record<'fighter' | 'foe', PlacedUnit & { markers: string[] }>;
}

/** Something that may bear on a fight. It only knows where it lies; the engine says what it does there. */
export interface Factor {
  id: string;
  title: string;
  note?: string;
  group: 'space' | 'item';
  layOut(layout: Layout, ground: Place): void;
}

const fortification = (id: 'barricade' | 'stronghold', title: string): Factor => ({
  id,
  title,
  group: 'space',
  layOut: ({ markers }, ground) => Object.assign(markers, { [ground]: [...(markers[ground] ?? []), id] }),
});

const TRAIN: Factor = {
  id: 'train',
  title: 'Train',
  group: 'space',
  layOut: ({ units }, at) => Object.assign(units, { 'wh-cargo': { at } }),
};

const NO_TERRAIN: Factor = {
  id: 'no-terrain',
  title: 'Terrain cancelled',
  group: 'space',
  layOut: (layout) => Object.assign(layout, { event: 'darkness' }),
};

function itemsOf({ kind, id, title, summary }: Entry, { parts, zedMarkers }: Recipe): Factor[] {
  const item = (layOut: Factor['layOut'], name = title): Factor[] => [
    { id, title: name, note: summary, group: 'item', layOut },
  ];
  if (kind === 'marker' && zedMarkers.includes(id))
    return item(({ units }) => units.foe.markers.push(id), `${title} Zeds`);
  if (kind === 'marker') return item(({ units }) => units.fighter.markers.push(id));
  if (kind === 'part' && parts.includes('research'))
    return item((layout) => Object.assign(layout, { research: { parts: [...(layout.research?.parts ?? []), id] } }));
  if (kind === 'rumor' && parts.includes('rumors') && RUMORS.get(id)?.type === 'attach')
    return item(({ rumors }) => Object.assign(rumors, { [id]: 'held:fighter' }));
  return [];
}

const rumorsFirst = (a: Entry, b: Entry) => Number(b.kind === 'rumor') - Number(a.kind === 'rumor');

function boutWith(box: Box, { stance, strength, foeStrength, ground, otherShifts }: Question, factors: Factor[]): Bout {
  const layout: Layout = {
    units: {
      fighter: { is: 'civilians', at: ground, strength: [strength, strength], markers: [] },
      foe: { is: 'zed', at: SPACES.get(ground)?.outward ?? ground, strength: [foeStrength, foeStrength], markers: [] },
    },
    markers: {},
    rumors: {},
  };
  for (const factor of factors) factor.layOut(layout, ground);
  const rule = stance === 'shoot' ? 'action.shoot' : 'fight.attack';
  return describeBout(box, layout, stance, otherShifts ? [{ rule, name: 'Other shifts', by: otherShifts }] : []);
}

export const FIRST_QUESTION: Question = {
  stance: 'defend',
  strength: 4,
  foeStrength: 5,
  ground: 'forest-2',
  on: [],
  otherShifts: 0,
};

/** The calculator of one game and stance. It offers only what the engine shows to make a difference there. */
export function calculatorFor(box: Box, stance: Stance) {
  const recipe = recipeOf(box);
  const all = [
    ...(recipe.parts.includes('barricades')
      ? [fortification('barricade', 'Barricade'), fortification('stronghold', 'Stronghold')]
      : []),
    ...(recipe.parts.includes('trains') ? [TRAIN] : []),
    NO_TERRAIN,
    ...entriesIn(box)
      .toSorted(rumorsFirst)
      .flatMap((entry) => itemsOf(entry, recipe)),
  ];
  const tried = (factors: Factor[], ground = 'forest-3') =>
    boutWith(box, { ...FIRST_QUESTION, stance, ground }, factors);
  const bare = tried([]);
  const factors = all.filter((factor) => !isSame(tried([factor]), bare));
  return {
    factors,
    groundCounts: bare.combat.shifts.length > 0,
    answer: (question: Question) =>
      boutWith(
        box,
        { ...question, stance },
        factors.filter(({ id }) => question.on.includes(id)),
      ),
  };
}
