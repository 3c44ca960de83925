import { placeName } from '../../rules/board/map';
import { goalToKeep } from '../level-1/siege';

export const chaosPool = goalToKeep(
  'chaos-pool',
  'Keep the Chaos pool from running out',
  (occasion) =>
    occasion.is === 'no-chaos-left' && `Chaos spread to ${placeName(occasion.place)} with no marker left in the pool.`,
);
