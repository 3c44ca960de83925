import type { EventCard } from '../../core/definitions';
import { brains } from '../effects/zeds';

const id = 'brains-2-yellow';

export const brains2YellowEvent: EventCard = {
  id,
  title: 'BRAINS!',
  level: 3,
  act: 3,
  kind: 'special',
  refugeeMoves: 0,
  outbreak: false,
  eat: 0,
  zeds: ['all'],
  actions: 0,
  pressure: { kinds: ['place'], at: 'before' },
  summary: '2 Infection. Every track moves, and winners press on.',
  text: 'This round has only a Zeds Phase and an Organization Phase. Infection rises by 2, then every track activates, in the order you choose. Zeds who win a fight advance again at once, for as long as they go on fighting and winning.',
  ruling:
    'The source leaves open what else survives of the round. Here Looters and escorts do not move, Spreaders add no Infection, and order is restored as usual.',
  ...brains(id, 2),
};
