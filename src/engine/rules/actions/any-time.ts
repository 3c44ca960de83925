import { choose } from '../../kernel/choose';
import { uninterrupted } from '../../kernel/consequences';
import { ask } from '../../kernel/dispatch';
import type { Flow, Game } from '../../kernel/game';
import { listen } from '../../kernel/listener';
import { total } from '../../kernel/lists';
import type { Threat } from '../threat';
import { perform, refusalOf } from './perform';

/** Those that can be paid for, if together they would change anything. */
function remediesFor(game: Game, { peril, needs }: Threat) {
  const least = needs();
  const playable = least > 0 ? ask(game, 'remedy', peril).filter(({ value }) => !refusalOf(game, value.action)) : [];
  return total(playable.map(({ value }) => value.by)) >= least ? playable : [];
}

function* offerRemedies(game: Game, threat: Threat): Flow {
  const { rule, peril, pass, remote } = threat;
  for (let [first] = remediesFor(game, threat); first; [first] = remediesFor(game, threat)) {
    const remedy = yield* choose(
      game,
      {
        rule,
        prompt: threat.warning(),
        pass,
        ...(peril.kind === 'zeds' && { space: peril.space }),
        routine: { group: 'keep-cards', usual: remote ? 'pass' : first.rule },
      },
      () => remediesFor(game, threat),
      { of: 'word', id: ({ rule }) => rule, note: ({ name }) => ({ label: `Play ${name}` }) },
    );
    if (!remedy) return;
    yield* uninterrupted(game, () => perform(game, remedy.value.action));
  }
}

export const anyTimePlays = listen({ id: 'cards.any-time', title: 'Any time' }, { threatened: offerRemedies });
