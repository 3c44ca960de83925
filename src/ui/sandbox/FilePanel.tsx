import { type ChangeEvent, useState } from 'react';
import { LEVELS, type View } from '../../engine';
import { emptyDraft, openingDraft } from '../../store/sandbox/draft';
import { setLevel, setModule } from '../../store/sandbox/edits';
import { edit, open, refuse, rename, useSandbox } from '../../store/sandbox/sandbox';
import { MAX_TITLE, readScenario, readScenarioFile, writePosition } from '../../store/sandbox/scenario-file';
import { Choice, Switch } from '../controls/Choice';
import { roman } from '../controls/words';
import { href } from '../navigation';
import { download } from '../saves/download';
import { Group, inBox, Picker, toggled } from './controls';

const MODULES = { trains: 'Freight Trains', rumors: 'Rumor Mill' };
const SEATS = [1, 2, 3, 4];
const SEEDS = 2 ** 32;

function Import() {
  const [list, setList] = useState<{ name: string; scenarios: { title: string; given: unknown }[] }>();
  async function read({ target }: ChangeEvent<HTMLInputElement>) {
    const [file] = target.files ?? [];
    if (!file) return;
    const reading = await readScenarioFile(file);
    // The same file, picked again, must be read again.
    target.value = '';
    if ('problem' in reading) refuse(`${file.name} was not opened`, reading.problem);
    else if (reading.scenarios.length > 1) setList({ name: file.name, ...reading });
    else open(readScenario(reading.scenarios[0]?.given), file.name);
  }
  return (
    <>
      <label className="button sandbox-import">
        Import
        <input type="file" onChange={read} />
      </label>
      {list && (
        <Picker
          title="Which scenario?"
          options={list.scenarios.map(({ title }, index) => ({ id: `${index}`, title }))}
          onPick={(index) => open(readScenario(list.scenarios[Number(index)]?.given), list.name)}
          onClose={() => setList(undefined)}
        />
      )}
    </>
  );
}

/** Where a position comes from and goes to, and which game it is a position of. */
export function FilePanel({ view }: { view: View }) {
  const draft = useSandbox((sandbox) => sandbox.draft);
  const { setup, title } = draft;
  const deal = () => openingDraft({ ...setup, heroes: [], seed: Math.floor(Math.random() * SEEDS) });
  return (
    <>
      <Group title="Scenario file">
        <input
          className="field wide"
          dir="auto"
          aria-label="Title"
          maxLength={MAX_TITLE}
          value={title}
          onChange={({ target }) => rename(target.value)}
        />
        <Import />
        <button type="button" className="button" onClick={() => download(title, writePosition(draft))}>
          Export
        </button>
      </Group>
      <Group title="Start again from">
        <button
          type="button"
          className="button"
          onClick={() => open({ draft: emptyDraft(setup), notes: [] }, 'An empty board')}
        >
          Empty board
        </button>
        <button
          type="button"
          className="button"
          onClick={() => open({ draft: deal(), notes: [] }, 'A random first round')}
        >
          Random round 1
        </button>
        <a className="button" href={href('sandbox/game')}>
          My latest game
        </a>
      </Group>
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
