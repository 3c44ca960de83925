import type { Game } from '../kernel/game';
import { type Feature, PHASES, type Phase } from './words';

export const uses = ({ rules }: Pick<Game, 'rules'>, feature: Feature): boolean => !rules.lacks.includes(feature);

const PHASE_NEEDS: Partial<Record<Phase, Feature>> = { prfn: 'refugees', infection: 'infection', eat: 'supplies' };

export const phasesOf = ({ rules }: Game): Phase[] =>
  PHASES.filter((phase) => !rules.lacks.some((feature) => PHASE_NEEDS[phase] === feature));
