import type { EventCard } from '../../core/definitions';
import { nightAttack } from '../effects/attacks';

const id = 'mountain-night-attack';

export const mountainNightAttackEvent: EventCard = {
  id,
  title: 'Mountain Night Attack',
  level: 1,
  act: 2,
  kind: 'normal',
  refugeeMoves: 0,
  outbreak: true,
  eat: 'die',
  zeds: ['mountain'],
  actions: 1,
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'Infection for each mountain Zed, a new one, and no Terrain.',
  text: 'Raise Infection by 1 for each Zed on the mountain track, counting Super-Zeds, Spreaders and those on its Start space. Then put 1 new Zed on the mountain Start space. For this whole Zeds Phase no defender on any track gets a Terrain shift.',
  ...nightAttack(id, 'mountain'),
};
