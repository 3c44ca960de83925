import type { EventCard } from '../../core/definitions';
import { superZedsAdvance } from '../effects/zeds';

const id = 'super-zeds-advance-yellow';

export const superZedsAdvanceYellowEvent: EventCard = {
  id,
  title: 'Super-Zeds Advance',
  level: 3,
  act: 3,
  kind: 'normal',
  refugeeMoves: 0,
  outbreak: true,
  eat: 2,
  zeds: ['all'],
  actions: 4,
  pressure: { kinds: ['move'], at: 'before' },
  summary: 'After your Actions, Super-Zeds move again with 2 shifts.',
  text: "At the end of the Action Phase every Super-Zed activates once more, one at a time, the one nearest Town Center first. Each advances alone and fights as usual; no other Zed moves. Attacks made in this extra activation get 2 shifts in the Zeds' favour.",
  ...superZedsAdvance(id),
};
