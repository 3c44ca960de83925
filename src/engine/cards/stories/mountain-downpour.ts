import { inward, outward, spacesOn, trackOf } from '../../board/geography';
import { travel } from '../../board/movement';
import { blocked, noRoom } from '../../board/stacking';
import type { StoryCard } from '../../core/definitions';
import { rollOn } from '../../core/dice';
import type { Flow, Game } from '../../core/game';
import { nameOf } from '../../core/units';
import { startLasting } from '../../core/uses';
import { refuse } from '../../core/words';
import type { Unit } from '../../core/world';
import { advance } from '../../round/advance';
import { eachZedOn } from '../effects/surfacing';

const id = 'mountain-downpour';

function* slip(game: Game, zed: Unit): Flow {
  const faces = ['inward', 'inward', 'nowhere', 'nowhere', 'nowhere', 'outward'] as const;
  const way = yield* rollOn(game, faces, {
    rule: id,
    purpose: `Downpour, ${nameOf(game, zed)}`,
    says: (way) => `It slips ${way}`,
  });
  const back = outward(zed.at);
  if (way === 'inward' && inward(zed.at) !== 'center') yield* advance(game, [zed], id);
  if (way === 'outward' && back && !blocked(game, zed, zed.at, back) && !noRoom(game, zed, back))
    yield* travel(game, [zed], [back], 'advance', id);
}

export const mountainDownpourStory: StoryCard = {
  id,
  title: 'Mountain Downpour',
  level: 2,
  track: 'least-chaos',
  summary: 'Mountain Zeds slip about. Then nobody moves there.',
  text: 'Roll 1 die for each Zed on the mountain track, nearest Town Center first: on 1-2 it slips 1 space inward, on 6 outward, and fights whoever is there. It never slips into a full space or Town Center. Until the round ends nobody moves on, into or out of that track, except in retreat.',
  ruling: 'The card leaves both open: here no Zed slips into Town Center, and the ban holds for Zeds too.',
  *resolve(game) {
    yield* eachZedOn(game, spacesOn('mountain'), (zed) => slip(game, zed));
    startLasting(game, { kind: 'story', id, until: 'round' });
  },
  lasting: {
    barred: (_, { from, to }) =>
      (trackOf(from) === 'mountain' || trackOf(to) === 'mountain') &&
      refuse(id, 'The downpour stops all movement on the mountain track this round.'),
  },
};
