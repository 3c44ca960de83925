import { askAll } from '../../kernel/dispatch';
import type { Game } from '../../kernel/game';
import { chaosOnMap } from '../board/markers';
import { uses } from '../features';
import { isTownsfolk } from '../roles';
import { inPlay } from '../units';
import { hasFallen, sawDawn } from './dawn';

/** Which passages end the story. Bands count from 1, the worst. */
export interface Epilogue {
  /** `early`: a mission was decided before dawn, with the town standing. */
  end: 'dawn' | 'fallen' | 'early';
  /** Of 5. */
  score: number;
  /** Of 3, or null at a level that goes without. */
  chaos: number | null;
  refugees: number | null;
  /** A sentence for each thing that outlasts the night. */
  legacies: string[];
}

const bandOf = (value: number, steps: number[]) => 1 + steps.filter((step) => value >= step).length;

export const epilogueOf = (game: Game, score: number): Epilogue => ({
  end: hasFallen(game) ? 'fallen' : sawDawn(game) ? 'dawn' : 'early',
  score: bandOf(score, [1, 6, 13, 21]),
  chaos: uses(game, 'chaos') ? 4 - bandOf(chaosOnMap(game), [7, 10]) : null,
  refugees: uses(game, 'refugees') ? bandOf(inPlay(game, isTownsfolk).length, [1, 3]) : null,
  legacies: askAll(game, 'legacies', null).flat(),
});
