import { LEVELS, type View } from '../../../engine/app';
import { setLevel, setModule } from '../../../store/sandbox/edits';
import { edit, useSandbox } from '../../../store/sandbox/sandbox';
import { writePosition } from '../../../store/sandbox/scenario-file';
import { Choice, Switch } from '../../kit/controls/Choice';
import { levelMark } from '../../kit/controls/levels';
import { download } from '../common/download';
import { ModuleSwitch } from '../common/ModuleSwitch';
import { houseRulesFor, MODULES } from '../common/modules';
import { Group, inBox, toggled } from './controls';
import { NewPosition } from './NewPosition';
import { TitleField } from './TitleField';

const SEATS = [1, 2, 3, 4];

/** Where a position comes from and goes to, and which game it is a position of. */
export function FilePanel({ view }: { view: View }) {
  const { draft } = useSandbox();
  const { title } = draft;
  return (
    <>
      <Group title="This position">
        <TitleField />
        <button type="button" className="button" onClick={() => download(title, writePosition(draft))}>
          Export
        </button>
      </Group>
      <NewPosition />
      <Choice
        legend="Level"
        options={LEVELS}
        value={view.level}
        label={levelMark}
        onChange={(level) => edit((copy) => setLevel(copy, level))}
      />
      <Choice
        legend="Players"
        options={SEATS}
        value={view.players}
        label={String}
        onChange={(players) => edit((copy) => Object.assign(copy.setup, { players }))}
      />
      <div>
        {MODULES.map((module) => (
          <ModuleSwitch
            key={module.id}
            module={module}
            level={view.level}
            on={view.modules.includes(module.id)}
            onChange={(on) => edit((copy) => setModule(copy, module.id, on))}
          />
        ))}
        {inBox('house', view, (rule) => view.houseRules.includes(rule.id) || houseRulesFor(view).includes(rule)).map(
          ({ id, title }) => (
            <Switch
              key={id}
              label={title}
              note="House rule"
              on={view.houseRules.includes(id)}
              onChange={(on) =>
                edit((copy) => Object.assign(copy.setup, { houseRules: toggled(view.houseRules, id, on) }))
              }
            />
          ),
        )}
      </div>
    </>
  );
}
