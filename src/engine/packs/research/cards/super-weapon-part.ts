import type { ResearchCard } from '../progress';
import { gainPart } from '../super-weapon';

export const superWeaponPart = (id: string): ResearchCard => ({
  id,
  title: 'Super Weapon Part',
  stage: 'breakthrough',
  target: 5,
  supplyCost: 1,
  summary: 'Pick a Super Weapon part: a lasting edge for your fighters.',
  text: 'Gain a Super Weapon part of your choice. A fourth part comes only if Professor Agee is in the Laboratory now.',
  resolve: (game) => gainPart(game, id),
});
