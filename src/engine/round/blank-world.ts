import { chaosMarkersOf } from '../board/markers';
import { clone } from '../core/clone';
import type { RuleSet } from '../core/definitions';
import { dictionary } from '../core/lists';
import { seedRandom, shuffled } from '../core/random';
import type { Sides } from '../core/words';
import type { Setup, World } from '../core/world';
import { BLANK_EVENT } from './current-event';

/** Each counter's full and reduced Strength, as two digits. */
const sides = (counters: string): Sides[] => counters.split(' ').map((pair) => [Number(pair[0]), Number(pair[1])]);

const CIVILIAN_COUNTERS = sides('21 21 21 21 31 31 42');
const ZED_COUNTERS = sides(
  '21 31 32 41 42 42 42 42 43 51 52 52 53 53 53 53 53 53 54 54 61 63 63 63 63 63 64 64 64 74 75 75 84 94',
);

/** An empty board, with full bags and a shuffled Story deck. */
export function blankWorld(setup: Required<Setup>, rules: RuleSet): World {
  const chance = { rng: seedRandom(setup.seed) };
  const stories = [...rules.stories.values()].filter((card) => card.level <= setup.level).map((card) => card.id);
  return {
    setup,
    stories: shuffled(chance, stories),
    rng: chance.rng,
    dice: [],
    round: 0,
    phase: 'organization',
    event: clone(BLANK_EVENT),
    events: [],
    eventDiscard: [],
    night: [],
    storiesDrawn: [],
    storyDiscard: [],
    hand: [],
    lasting: [],
    supplies: 0,
    ammo: 0,
    infection: 0,
    chaosPool: chaosMarkersOf(setup.level),
    eventActions: 0,
    playerActions: Array.from({ length: setup.players }, () => false),
    refugeeMoves: 0,
    owners: [],
    units: [],
    markers: dictionary(),
    zedBag: [...ZED_COUNTERS],
    superZedBag: [...rules.units.values()].filter((kind) => kind.role === 'super-zed').map((kind) => kind.id),
    spareCivilians: [...CIVILIAN_COUNTERS],
    spentMarkers: [],
    serial: 0,
    used: { phase: [], round: [], game: [] },
    ending: null,
  };
}
