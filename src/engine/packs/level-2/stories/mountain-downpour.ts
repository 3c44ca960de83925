import type { Flow, Game } from '../../../kernel/game';
import { refuse } from '../../../kernel/refusal';
import { inward, outward, spacesOn, trackOf } from '../../../rules/board/geography';
import { travel } from '../../../rules/board/movement';
import { blocked, noRoom } from '../../../rules/board/stacking';
import type { StoryCard } from '../../../rules/definitions';
import { startLasting } from '../../../rules/lasting';
import { rollOn } from '../../../rules/rolls';
import { advance } from '../../../rules/round/advance';
import { nameOf } from '../../../rules/units';
import type { Unit } from '../../../rules/world';
import { eachZedOn } from '../../level-1/effects/zeds';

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
  track: 'least-chaos',
  summary: 'Mountain Zeds may slip 1 space. Then that track stands still this round.',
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
