import type { EventCard } from '../../core/definitions';
import { defensesFail } from '../effects/attacks';

const id = 'defenses-fail-red';

export const defensesFailRedEvent: EventCard = {
  id,
  title: 'Defenses Fail',
  level: 5,
  act: 3,
  kind: 'normal',
  refugeeMoves: 2,
  outbreak: true,
  eat: 'die',
  zeds: ['mountain', 'mountain', 'tunnel', 'tunnel'],
  actions: 2,
  pressure: { kinds: ['place', 'move'], at: 'end' },
  summary: 'No Terrain, and Barricades fall as Zeds enter.',
  text: 'In this Zeds Phase no defender has a Terrain shift, and a Barricade falls as soon as Zeds enter its space, before any fight.',
  ...defensesFail(id),
};
