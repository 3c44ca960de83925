import type { EventCard } from '../../../rules/definitions';

const id = 'stand-alone';

export const standAloneEvent: EventCard = {
  id,
  title: 'Stand Alone',
  act: 2,
  kind: 'normal',
  added: true,
  numbers: { refugeeMoves: 1, outbreak: false, eat: 0, zeds: ['highway', 'suburbs'], actions: 2 },
  pressure: { kinds: ['place', 'move'], at: 'before' },
  summary: 'No effect, unless several play: then more Zeds come, and advance.',
  text: 'The card has no effect beyond its Pressure, as the Zeds Phase starts. With 1 player it has none.',
  phase: 'zeds',
};
