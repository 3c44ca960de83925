import type { Flow, Game } from '../../kernel/game';
import type { RuleId } from '../../kernel/refusal';
import { rollFor } from '../../rules/rolls';
import { delayResearch } from './progress';

export function* rollForSetback(game: Game, rule: RuleId): Flow {
  const spec = { rule, purpose: 'Research setback', needs: 6, success: 'No harm done', failure: 'The deck grows' };
  if (!(yield* rollFor(game, spec))) delayResearch(game, rule);
}
