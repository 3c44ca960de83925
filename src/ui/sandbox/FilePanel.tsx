import { LEVELS, type View } from '../../engine/app';
import { setLevel, setModule } from '../../store/sandbox/edits';
import { edit, useSandbox } from '../../store/sandbox/sandbox';
import { writePosition } from '../../store/sandbox/scenario-file';
import { Choice, Switch } from '../controls/Choice';
import { roman } from '../controls/words';
import { download } from '../saves/download';
import { Group, inBox, toggled } from './controls';
import { NewPosition } from './NewPosition';
import { TitleField } from './TitleField';

const MODULES = { trains: 'Freight Trains', rumors: 'Rumor Mill' };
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
        label={roman}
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
        {Object.entries(MODULES).map(([id, label]) => (
          <Switch
            key={id}
            label={label}
            on={view.modules.includes(id)}
            onChange={(on) => edit((copy) => setModule(copy, id, on))}
          />
        ))}
        {inBox('house', view.level).map(({ id, title }) => (
          <Switch
            key={id}
            label={title}
            note="House rule"
            on={view.houseRules.includes(id)}
            onChange={(on) =>
              edit((copy) => Object.assign(copy.setup, { houseRules: toggled(view.houseRules, id, on) }))
            }
          />
        ))}
      </div>
    </>
  );
}
