import type { Action, Setup } from '../../engine/app';
import { mindOf, TUNING_STRENGTH } from '../mind';
import { playOut } from '../play-out';
import { scramble } from '../sketch/piece';
import { Judge } from '../value/judge';
import { ROW, type Weights } from '../value/network';
import { Learner, type Schedule } from './learner';
import { type Lesson, lessonFrom } from './record';
import { type Trial, trialAt } from './trial';

/** Tuning plays only seeds from here up, so lower ones are fair tests. */
export const FIRST_TUNING_SEED = 1_000_000;

const BATCH = { games: 4, trials: 60 };
/** Each game is played with its direct weights shaken by about this much, so that new ideas get tried. */
const CURIOSITY = 0.005;

const LEVELS = [2, 3, 5, 0, 2, 3, 5, 4, 2, 3, 5, 1];
/** For each phase, on average. A PRFN phase has far fewer choices to tell apart. */
const TRIALS = { action: 1.3, prfn: 0.3 };

export interface TuningGame {
  setup: Setup;
  actions: Action[];
}

/** Most games are at Levels II, III and V. A third have rumors on the map, and a few lack a module or have more players. */
export function tuningSetup(seed: number): Setup {
  const level = LEVELS[seed % LEVELS.length] ?? 2;
  const turn = Math.floor(seed / LEVELS.length);
  if (level < 2) return { level, modules: [], seed };
  const easier = turn % (level > 2 ? 7 : 11) === 0;
  const modules = turn % 13 ? ['trains', 'rumors'] : ([['trains'], ['rumors'], []][turn % 3] ?? []);
  const gossip = turn % 3 === 0 && modules.includes('rumors');
  const houseRules = [...(easier ? ['easier-night'] : []), ...(gossip ? ['word-gets-around'] : [])];
  return { level, modules, houseRules, players: turn % 17 ? 1 : 2 + (turn % 3), seed };
}

/** Plays games with the weights so far, and learns from all the games that it has seen. */
export class Tuning {
  private readonly lessons: Lesson[] = [];
  private readonly trials: Trial[] = [];
  private readonly learner: Learner;

  constructor(
    weights: Weights,
    private draws: number,
  ) {
    this.learner = new Learner(weights, () => this.random());
  }

  private random(): number {
    return (scramble(Math.imul(this.draws++, 0x9e3779b9)) >>> 0) / 2 ** 32;
  }

  get weights(): Weights {
    return this.learner.average.toWeights();
  }

  /** Takes a game in, with trials at the ends of its phases. */
  remember({ setup, actions }: TuningGame): void {
    const judge = new Judge(this.learner.average);
    const lesson = lessonFrom(setup, actions, (table) => {
      for (let left = TRIALS[table.world.phase === 'prfn' ? 'prfn' : 'action']; left > this.random(); left--)
        this.trials.push(trialAt(table, judge, () => this.random()));
    });
    if (lesson) this.lessons.push(lesson);
  }

  play(setup: Setup) {
    const network = this.learner.average.copy();
    const shake = () => (this.random() + this.random() - 1) * 2.5 * CURIOSITY;
    network.features.set(network.features.map((weight, at) => (at % ROW ? weight : weight + shake())));
    return playOut(setup, mindOf(TUNING_STRENGTH, network));
  }

  /** Later games are drawn more often, since they were played better. */
  study(batches: number, schedule: Schedule): void {
    const draw = <Item>(items: readonly Item[], length: number) =>
      Array.from({ length }, () => Math.floor(items.length * Math.sqrt(this.random()))).flatMap((at) =>
        items.slice(at, at + 1),
      );
    for (let batch = 0; batch < batches && this.lessons.length > 0; batch++) {
      this.learner.study(draw(this.lessons, BATCH.games), draw(this.trials, BATCH.trials), schedule);
    }
  }
}
