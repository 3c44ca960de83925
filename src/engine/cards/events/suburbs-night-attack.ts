import type { EventCard } from '../../core/definitions';
import { nightAttack } from '../effects/attacks';

const id = 'suburbs-night-attack';

export const suburbsNightAttackEvent: EventCard = {
  id,
  title: 'Suburbs Night Attack',
  level: 1,
  act: 2,
  kind: 'normal',
  refugeeMoves: 0,
  outbreak: true,
  eat: 1,
  zeds: ['suburbs'],
  actions: 2,
  pressure: { kinds: ['move'], at: 'after' },
  summary: 'Infection for each suburbs Zed, a new one, and no Terrain.',
  text: 'Raise Infection by 1 for each Zed on the suburbs track, counting Super-Zeds, Spreaders and those on its Start space. Then put 1 new Zed on the suburbs Start space. For this whole Zeds Phase no defender on any track gets a Terrain shift.',
  ...nightAttack(id, 'suburbs'),
};
