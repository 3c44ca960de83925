import { type Level, tooEarly } from '../../../engine/app';
import { Switch } from '../../kit/controls/Choice';

interface ModuleSwitchProps {
  module: { id: string; title: string };
  level: Level;
  note?: string;
  on: boolean;
  onChange(on: boolean): void;
}

/** At a level that is too low for its module, it is locked and says why. */
export function ModuleSwitch({ module: { id, title }, level, note, ...state }: ModuleSwitchProps) {
  const refusal = tooEarly(id, level);
  return <Switch label={title} note={refusal?.message ?? note} disabled={refusal !== null} {...state} />;
}
