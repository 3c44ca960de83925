import { goalFlaws, scenarioGame } from '../../../../engine/app';
import { startFrom } from '../../../../store/modes/start';
import type { Draft } from '../../../../store/sandbox/draft';
import { originOf } from '../../../../store/sandbox/night';
import { refuse } from '../../../../store/sandbox/sandbox';
import { go } from '../../../kit/navigation';

export function playNight(draft: Draft) {
  startFrom(originOf(draft));
  go('game');
}

/** A command that is refused while the Night's goals cannot be met. */
export const ifSound = (draft: Draft, command: () => void) => () => {
  const [flaw] = goalFlaws(scenarioGame(draft));
  return flaw ? refuse('Mend the goals first', flaw) : command();
};
