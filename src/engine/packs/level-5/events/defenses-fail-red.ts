import type { EventCard } from '../../../rules/definitions';
import { defensesFail } from '../../level-1/effects/attacks';

const id = 'defenses-fail-red';

export const defensesFailRedEvent: EventCard = {
  id,
  title: 'Defenses Fail',
  act: 3,
  kind: 'normal',
  numbers: {
    refugeeMoves: 2,
    outbreak: true,
    eat: 'die',
    zeds: ['mountain', 'mountain', 'tunnel', 'tunnel'],
    actions: 2,
  },
  pressure: { kinds: ['place', 'move'], at: 'end' },
  summary: 'Terrain helps no defender, and Barricades fall as Zeds enter.',
  text: 'In this Zeds Phase no defender has a Terrain shift, and a Barricade falls as soon as Zeds enter its space, before any fight.',
  ...defensesFail(id),
};
