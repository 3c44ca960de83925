import { total } from '../engine/app';

export const mean = (values: readonly number[]): number => total(values) / values.length;
