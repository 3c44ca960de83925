import { announce, ask, askFirst } from '../../kernel/dispatch';
import type { Flow, Game } from '../../kernel/game';
import type { RuleId } from '../../kernel/refusal';
import { report } from '../../kernel/report';
import { isStart, isVillage, spacesOn, startOf } from '../board/geography';
import { hasChaos } from '../board/markers';
import { lowerInfection, MAX_INFECTION, raiseInfection } from '../resources';
import { isSpreader } from '../roles';
import { rollTotal } from '../rolls';
import { threaten } from '../threat';
import { inPlay } from '../units';
import type { Place, Track } from '../words';
import { currentNumbers } from './current-event';
import { spawnZed, type ZedSupply } from './spawn';
import { drawStory } from './story';

const LOWEST_ROLL = 2;
const USUAL_ROLL = 7;

function outbreakSite(game: Game, track: Track): Place {
  const spaces = spacesOn(track);
  return (
    askFirst(game, 'outbreakSite', track) ??
    spaces.find((space) => hasChaos(game, space)) ??
    spaces.find(isVillage) ??
    startOf(track)
  );
}

function* easeInfection(game: Game, rule: RuleId): Flow {
  const [floor] = ask(game, 'outbreakFloor', null);
  if (floor) return lowerInfection(game, Math.max(0, game.world.infection - floor.value), floor.rule);
  const outcome = (sum: number) => `Infection drops by ${sum}`;
  lowerInfection(game, yield* rollTotal(game, 2, { rule, purpose: 'The fever breaks', outcome }), rule);
}

function* outbreak(game: Game, rule: RuleId, supply: ZedSupply, eases: boolean): Flow {
  const title = supply === 'zed' ? 'Outbreak' : 'Unchecked Outbreak';
  const says = `${title}! A ${supply === 'zed' ? 'new Zed' : 'Super-Zed'} is on its way.`;
  report(game, rule, { type: 'effect', says, drama: { kind: 'outbreak', title } });
  yield* announce(game, 'mishap', 'outbreak');
  if (eases) yield* easeInfection(game, rule);
  yield* drawStory(game, title, (track) => spawnZed(game, outbreakSite(game, track), rule, supply));
}

export function* uncheckedOutbreak(game: Game, eases = true): Flow {
  const nested = game.inUncheckedOutbreak;
  game.inUncheckedOutbreak = true;
  yield* outbreak(game, 'infection.unchecked', 'super-zed', eases);
  game.inUncheckedOutbreak = nested;
}

export const overdueOutbreak = (game: Game): Flow | undefined =>
  game.world.infection >= MAX_INFECTION && !game.inUncheckedOutbreak ? uncheckedOutbreak(game) : undefined;

export function* infectionPhase(game: Game): Flow {
  const rule = 'infection.check';
  yield* raiseInfection(game, inPlay(game, (unit) => isSpreader(unit) && !isStart(unit.at)).length, rule);
  if (!currentNumbers(game).outbreak) return;
  yield* threaten(game, {
    peril: { kind: 'infection' },
    rule,
    needs: () => Number(game.world.infection >= LOWEST_ROLL),
    warning: () => `The Outbreak check is next. Two dice of ${game.world.infection} or less mean an Outbreak.`,
    pass: 'Roll as it is',
    remote: game.world.infection < USUAL_ROLL,
  });
  const outcome = (sum: number) => (sum <= game.world.infection ? 'Outbreak' : 'No Outbreak');
  const sum = yield* rollTotal(game, 2, { rule, purpose: 'Outbreak check', outcome });
  if (sum <= game.world.infection) yield* outbreak(game, 'infection.outbreak', 'zed', true);
}
