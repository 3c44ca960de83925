import { sentAddress } from '../../src/store/links/sent-game';
import { moments } from '../../tests/store/saves/games';
import type { picker } from '../random-play';

type Pick = ReturnType<typeof picker>;

export const SCREENS = [
  ['', 'new', 'new', 'game', 'game', 'nights', 'saves', 'record', 'daily', 'daily', 'sandbox'],
  ['week', 'week/draft', 'week/day', 'week/day', 'week/dawn', 'week/over'],
  ['learn', 'lessons', 'puzzles', 'drills', 'drills', 'drills/red-telephone', 'rules', 'aid', 'companion'],
  ['first-game', 'credits', 'try/train.line', 'replay/none', 'own-night/x', 'sent/x', 'daily/x', 'nowhere'],
].flat();

const SEEDS = Array.from({ length: 1000 }, (_, seed) => seed);
const PLAYERS = [1, 1, 2, 4];

/** Of any level, which the setup screen's many options would seldom give. */
function sharedGame(pick: Pick) {
  const level = pick([0, 1, 2, 3, 4, 5]);
  const modules = ['expansion-1', 'expansion-2', ...(level > 1 ? ['trains', 'rumors'] : [])].filter(() =>
    pick([0, 1, 1]),
  );
  return `shared/seed=${pick(SEEDS)}&modules=${modules.join('+')}&players=${pick(PLAYERS)}&level=${level}`;
}

const sharedWeek = (pick: Pick) => `week/seed=${pick(SEEDS)}&players=${pick(PLAYERS)}&tier=${pick([0, 1, 1, 3, 5])}`;

/** One of two deals at one of several moments, so that it often meets a game that is already there. */
async function sentGame(pick: Pick) {
  const [seed, played] = [pick([1, 2]), pick([1, 6, 20, 40])];
  const session = { ...moments({ level: 2, players: seed }, seed, played).at(-1), began: seed };
  return (await sentAddress({ name: '', session })).address;
}

export const linkBy = (pick: Pick) => pick([sharedGame, sharedGame, sharedWeek, sentGame, sentGame])(pick);
