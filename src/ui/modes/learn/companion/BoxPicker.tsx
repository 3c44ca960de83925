import { LEVELS, lengthsOf, levelTitle } from '../../../../engine/app';
import type { Box } from '../../../../learn/companion/box';
import { Choice } from '../../../kit/controls/Choice';
import { levelMark } from '../../../kit/controls/levels';
import { capital } from '../../../kit/controls/words';
import { ModuleSwitch } from '../../common/ModuleSwitch';
import { MODULES, moduleTitles } from '../../common/modules';
import { useCompanion } from './useCompanion';

const change = useCompanion.setState;

export function BoxPicker({ box: { level, length, modules } }: { box: Box }) {
  return (
    <details className="box-picker">
      <summary>{[levelTitle(level), capital(length), ...moduleTitles(modules)].join(' · ')}</summary>
      <div className="sheet">
        {/* Levels differ in their phases, so the round starts over. */}
        <Choice
          legend="Level"
          options={LEVELS}
          value={level}
          label={levelMark}
          onChange={(level) => change({ level, step: 0 })}
        />
        <Choice
          legend="Length"
          options={lengthsOf(level)}
          value={length}
          label={capital}
          onChange={(length) => change({ length })}
        />
        <div className="pair">
          {MODULES.map((module) => (
            <ModuleSwitch
              key={module.id}
              module={module}
              level={level}
              on={modules.includes(module.id)}
              onChange={(on) =>
                change(({ modules }) => ({
                  modules: on ? [...modules, module.id] : modules.filter((id) => id !== module.id),
                }))
              }
            />
          ))}
        </div>
      </div>
    </details>
  );
}
