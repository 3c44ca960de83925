import type { Unit } from './world';

export type RoleTest = (unit: Pick<Unit, 'role'>) => boolean;

export const isHero: RoleTest = (unit) => unit.role === 'hero';
export const isOrdinaryCivilians: RoleTest = (unit) => unit.role === 'civilians';
export const isCivilians: RoleTest = ({ role }) => role === 'civilians' || role === 'heroic' || role === 'special';
export const isFighter: RoleTest = (unit) => isHero(unit) || isCivilians(unit) || unit.role === 'troops';
export const isVehicle: RoleTest = (unit) => unit.role === 'vehicle';
export const isPlayerUnit: RoleTest = (unit) => isFighter(unit) || isVehicle(unit);
export const isRefugees: RoleTest = (unit) => unit.role === 'refugees';
export const isVillagers: RoleTest = (unit) => unit.role === 'villagers';
export const isTownsfolk: RoleTest = (unit) => isRefugees(unit) || isVillagers(unit);
export const isLooters: RoleTest = (unit) => unit.role === 'looters';
export const isOrdinaryZed: RoleTest = (unit) => unit.role === 'zed';
export const isSuperZed: RoleTest = (unit) => unit.role === 'super-zed';
export const isSpreader: RoleTest = (unit) => unit.role === 'spreader';
export const isZed: RoleTest = ({ role }) => role === 'zed' || role === 'super-zed' || role === 'spreader';
export const isFoe: RoleTest = (unit) => isZed(unit) || isLooters(unit);

export const isInPlay = ({ at }: Pick<Unit, 'at'>): boolean => at !== 'gone' && at !== 'cemetery';
/** In play, with its abilities working. */
export const isAwake = (unit: Unit): boolean => isInPlay(unit) && !unit.coma;
