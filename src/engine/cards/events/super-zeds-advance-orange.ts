import type { EventCard } from '../../core/definitions';
import { superZedsAdvance } from '../effects/zeds';

const id = 'super-zeds-advance-orange';

export const superZedsAdvanceOrangeEvent: EventCard = {
  id,
  title: 'Super-Zeds Advance',
  level: 4,
  act: 4,
  kind: 'normal',
  refugeeMoves: 2,
  outbreak: true,
  eat: 'die',
  zeds: ['all'],
  actions: 2,
  pressure: { kinds: ['move'], at: 'before' },
  summary: 'After your Actions, Super-Zeds move again with 2 shifts.',
  text: "At the end of the Action Phase every Super-Zed activates once more, one at a time, the one nearest Town Center first. Each advances alone and fights as usual; no other Zed moves. Attacks made in this extra activation get 2 shifts in the Zeds' favour.",
  ...superZedsAdvance(id),
};
