import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { LearnerMemory } from '../../advisor/learn/learner';
import type { Experience } from '../../advisor/learn/tuning';
import { FEATURES } from '../../advisor/value/features';
import type { Weights } from '../../advisor/value/network';
import { isSame } from '../../engine/app';

interface Progress {
  features: string[];
  /** What a resumed run must share with the one that stopped. */
  recipe: object | undefined;
  batches: number;
  memory: LearnerMemory;
}

/** A run of tuning in a folder: each batch's games and trials, and how far the learner has got. Without a `recipe`, any run will do. */
export class KeptRun {
  readonly progress: Progress | undefined;

  constructor(
    private readonly folder: string,
    private readonly recipe?: object,
  ) {
    this.progress = existsSync(join(folder, 'progress')) ? this.read('progress') : undefined;
    if (this.progress && !isSame(this.progress.features, FEATURES))
      throw new Error(`${folder} was played with other features. Name another folder with --keep.`);
    if (this.progress && recipe && !isSame(this.progress.recipe, recipe))
      throw new Error(
        `${folder} holds a run with ${JSON.stringify(this.progress.recipe)}. Give those options, or another folder.`,
      );
  }

  private read(name: string) {
    return deserialize(readFileSync(join(this.folder, name)));
  }

  /** Whole or not at all, whenever the run is stopped. */
  private write(name: string, data: Uint8Array | string): void {
    const file = join(this.folder, name);
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(`${file}.part`, data);
    renameSync(`${file}.part`, file);
  }

  batch(number: number): Experience {
    return this.read(`batch-${number}`);
  }

  keep(number: number, experience: Experience, memory: LearnerMemory, weights: Weights): void {
    const progress: Progress = { features: FEATURES, recipe: this.recipe, batches: number + 1, memory };
    this.write(`batch-${number}`, serialize(experience));
    this.write('weights.json', `${JSON.stringify(weights)}\n`);
    this.write('progress', serialize(progress));
  }
}
