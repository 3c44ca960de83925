import { chanceOf, type GameState, randomBelow, type Setup } from '../../engine/app';
import { mindOf, TUNING_STRENGTH } from '../mind';
import { playOut } from '../play-out';
import { Judge } from '../value/judge';
import { Network, ROW, type Weights } from '../value/network';
import { Learner, type LearnerMemory, type Schedule } from './learner';
import { type Lesson, lessonFrom } from './record';
import { type Trial, trialAt } from './trial';

const BATCH = { games: 4, trials: 60 };
/** Each game is played with its direct weights shaken by about this much, so that new ideas get tried. */
const CURIOSITY = 0.005;
/** For each phase, on average. A PRFN phase has far fewer choices to tell apart. */
const TRIALS = { action: 1.3, prfn: 0.3 };

/** What games have taught. It is plain data, so it can pass between threads and be kept. */
export interface Experience {
  lessons: Lesson[];
  trials: Trial[];
}

/** From 0 up to 1. */
function randomFrom(seed: number): () => number {
  const chance = chanceOf(seed);
  return () => randomBelow(chance, 2 ** 30) / 2 ** 30;
}

/** Plays games, with trials at the ends of their phases. The same weights and seed give the same experience. */
export function apprentice(weights: Weights, seed: number) {
  const random = randomFrom(seed);
  const experience: Experience = { lessons: [], trials: [] };
  const judge = new Judge(new Network(weights));
  const shaken = new Network(weights);
  const shake = () => (random() + random() - 1) * 2.5 * CURIOSITY;
  shaken.features.set(shaken.features.map((weight, at) => (at % ROW ? weight : weight + shake())));
  const mind = mindOf(TUNING_STRENGTH, shaken);
  function play(start: GameState | Setup) {
    const { world, actions } = playOut(start, mind);
    const lesson = lessonFrom(start, actions, (table) => {
      for (let left = TRIALS[table.world.phase === 'prfn' ? 'prfn' : 'action']; left > random(); left--)
        experience.trials.push(trialAt(table, judge, random));
    });
    if (lesson) experience.lessons.push(lesson);
    return world;
  }
  return { play, experience };
}

/** Learns from all the experience that it has been given. */
export class Tuning {
  private readonly known: Experience = { lessons: [], trials: [] };
  private readonly learner: Learner;

  constructor(weights: Weights, seed: number, memory?: LearnerMemory) {
    this.learner = new Learner(weights, randomFrom(seed));
    if (memory) this.learner.resume(memory);
  }

  get weights(): Weights {
    return this.learner.average.toWeights();
  }

  get memory(): LearnerMemory {
    return this.learner.memory;
  }

  remember({ lessons, trials }: Experience): void {
    this.known.lessons.push(...lessons);
    this.known.trials.push(...trials.filter(({ variants }) => variants.length > 1));
  }

  /** Later games are drawn more often, since they were played better. */
  study(steps: number, schedule: Schedule, seed: number): void {
    const { lessons, trials } = this.known;
    const random = randomFrom(seed);
    const draw = <Item>(items: readonly Item[], length: number) =>
      Array.from({ length }, () => Math.floor(items.length * Math.sqrt(random()))).flatMap((at) =>
        items.slice(at, at + 1),
      );
    for (let step = 0; step < steps && lessons.length > 0; step++)
      this.learner.study(draw(lessons, BATCH.games), draw(trials, BATCH.trials), schedule);
  }
}
