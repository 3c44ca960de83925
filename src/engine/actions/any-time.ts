import { choose } from '../core/choose';
import type { Flow, Game } from '../core/game';
import { listen } from '../core/listener';
import { ask } from '../core/listeners';
import { total } from '../core/lists';
import { uninterrupted } from '../core/settle';
import type { Threat } from '../core/threat';
import { perform, refusalOf } from './dispatch';

/** Those that can be paid for, if together they would change anything. */
function remediesFor(game: Game, { harm, needs }: Threat) {
  const least = needs();
  const playable = least > 0 ? ask(game, 'remedy', harm).filter(({ value }) => !refusalOf(game, value.action)) : [];
  return total(playable.map(({ value }) => value.by)) >= least ? playable : [];
}

function* offerRemedies(game: Game, threat: Threat): Flow {
  const { rule, harm, pass, remote } = threat;
  for (let [first] = remediesFor(game, threat); first; [first] = remediesFor(game, threat)) {
    const remedy = yield* choose(
      game,
      {
        rule,
        prompt: threat.warning(),
        pass,
        ...(harm.kind === 'zeds' && { space: harm.space }),
        routine: { group: 'keep-cards', matters: true, usual: remote ? 'pass' : first.rule },
      },
      () => remediesFor(game, threat),
      { of: 'word', id: ({ rule }) => rule, note: ({ name }) => ({ label: `Play ${name}` }) },
    );
    if (!remedy) return;
    yield* uninterrupted(game, () => perform(game, remedy.value.action));
  }
}

export const anyTimePlays = listen({ id: 'cards.any-time', title: 'Any time' }, { threatened: offerRemedies });
