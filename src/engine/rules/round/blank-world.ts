import type { RuleSet } from '../../kernel/game';
import { clone } from '../../kernel/json';
import { seedRandom, shuffled } from '../../kernel/random';
import type { World } from '../../kernel/world';
import type { Sides } from '../words';
import type { Setup } from '../world';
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
  const stories = rules.box.stories.map((card) => card.id);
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
    chaosPool: rules.box.chaosMarkers,
    eventActions: 0,
    playerActions: Array.from({ length: setup.players }, () => false),
    refugeeMoves: 0,
    owners: [],
    units: [],
    markers: {},
    zedBag: [...ZED_COUNTERS],
    superZedBag: rules.box.units.filter((kind) => kind.role === 'super-zed').map((kind) => kind.id),
    spareCivilians: [...CIVILIAN_COUNTERS],
    spentMarkers: [],
    serial: 0,
    thisPhase: {},
    thisRound: {},
    thisGame: {},
    ending: null,
  };
}
