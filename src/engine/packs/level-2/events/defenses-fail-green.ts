import type { EventCard } from '../../../rules/definitions';
import { defensesFail } from '../../level-1/effects/attacks';

const id = 'defenses-fail-green';

export const defensesFailGreenEvent: EventCard = {
  id,
  title: 'Defenses Fail',
  act: 4,
  kind: 'normal',
  numbers: { refugeeMoves: 1, outbreak: true, eat: 'die', zeds: ['mountain', 'suburbs'], actions: 1 },
  pressure: { kinds: ['place', 'move'], at: 'end' },
  summary: 'Terrain helps no defender, and Barricades fall as Zeds enter.',
  text: 'In this Zeds Phase no defender has a Terrain shift, and a Barricade falls as soon as Zeds enter its space, before any fight.',
  ...defensesFail(id),
};
