import { askAll } from '../../kernel/dispatch';
import type { Game } from '../../kernel/game';
import { chaosOnMap } from '../board/markers';
import { isTownsfolk } from '../roles';
import { inPlay } from '../units';

/** Which passages end the story. Bands count from 1, the worst. */
export interface Epilogue {
  /** Of 5. */
  score: number;
  /** Of 3. */
  chaos: number;
  /** Of 3. */
  refugees: number;
  /** A sentence for each thing that outlasts the night. */
  legacies: string[];
}

const bandOf = (value: number, steps: number[]) => 1 + steps.filter((step) => value >= step).length;

export const epilogueOf = (game: Game, score: number): Epilogue => ({
  score: bandOf(score, [1, 6, 13, 21]),
  chaos: 4 - bandOf(chaosOnMap(game), [7, 10]),
  refugees: bandOf(inPlay(game, isTownsfolk).length, [1, 3]),
  legacies: askAll(game, 'legacies', null).flat(),
});
