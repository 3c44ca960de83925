import { isNamed } from '../../../rules/board/geography';
import { restore } from '../../../rules/combat/healing';
import type { EventCard } from '../../../rules/definitions';
import { isZed } from '../../../rules/roles';
import { inPlay } from '../../../rules/units';
import { clearZedHits } from '../../level-1/effects/recovery';

const id = 'zeds-recover';

export const zedsRecoverEvent: EventCard = {
  id,
  title: 'Zeds Recover',
  act: 3,
  kind: 'special',
  numbers: { refugeeMoves: 2, outbreak: false, eat: 'die', zeds: ['all'], actions: 2 },
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'Zeds on named spaces heal fully. All others lose their Hit markers.',
  text: 'As the Zeds Phase starts, every reduced Zed of any kind on a named space turns to its full side. Then all Zeds everywhere lose their Hit markers.',
  phase: 'zeds',
  *atStart(game) {
    for (const zed of inPlay(game, isZed)) if (isNamed(game, zed.at)) restore(game, zed, id);
    clearZedHits(game, id);
  },
};
