import type { EventCard } from '../../../rules/definitions';
import { superZedsAdvance } from '../../level-1/effects/zeds';

const id = 'super-zeds-advance-orange';

export const superZedsAdvanceOrangeEvent: EventCard = {
  id,
  title: 'Super-Zeds Advance',
  act: 4,
  kind: 'normal',
  numbers: { refugeeMoves: 2, outbreak: true, eat: 'die', zeds: ['all'], actions: 2 },
  pressure: { kinds: ['move'], at: 'before' },
  summary: 'After your Actions, Super-Zeds move again and attack much harder.',
  text: 'As the Action Phase ends, each Super-Zed activates once more, alone, nearest Town Center first, and attacks with 2 shifts.',
  ruling:
    'The source does not say whether this counts as an activation for abilities. Here it does: Wolf Zeds move twice, and Regenerators recover.',
  ...superZedsAdvance(id),
};
