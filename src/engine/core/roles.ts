import type { Unit } from './world';

export const isHero = (unit: Unit): boolean => unit.role === 'hero';
export const isOrdinaryCivilians = (unit: Unit): boolean => unit.role === 'civilians';
export const isCivilians = ({ role }: Unit): boolean => role === 'civilians' || role === 'heroic' || role === 'special';
export const isFighter = (unit: Unit): boolean => isHero(unit) || isCivilians(unit) || unit.role === 'troops';
export const isVehicle = (unit: Unit): boolean => unit.role === 'vehicle';
export const isPlayerUnit = (unit: Unit): boolean => isFighter(unit) || isVehicle(unit);
export const isRefugees = (unit: Unit): boolean => unit.role === 'refugees';
export const isVillagers = (unit: Unit): boolean => unit.role === 'villagers';
export const isLooters = (unit: Unit): boolean => unit.role === 'looters';
export const isOrdinaryZed = (unit: Unit): boolean => unit.role === 'zed';
export const isSuperZed = (unit: Unit): boolean => unit.role === 'super-zed';
export const isSpreader = (unit: Unit): boolean => unit.role === 'spreader';
export const isZed = ({ role }: Unit): boolean => role === 'zed' || role === 'super-zed' || role === 'spreader';
export const isFoe = (unit: Unit): boolean => isZed(unit) || isLooters(unit);

export const isInPlay = ({ at }: Unit): boolean => at !== 'gone' && at !== 'cemetery';
/** In play, with its abilities working. */
export const isAwake = (unit: Unit): boolean => isInPlay(unit) && !unit.coma;
