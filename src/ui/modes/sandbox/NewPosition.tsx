import { type ChangeEvent, useState } from 'react';
import { emptyDraft, openingDraft } from '../../../store/sandbox/draft';
import { add, useSandbox } from '../../../store/sandbox/sandbox';
import { type Reading, readScenario, readScenarioFile } from '../../../store/sandbox/scenario-file';
import { randomSeed } from '../../../store/session';
import { href } from '../../kit/navigation';
import { Group, Picker } from './controls';

function Import({ onRead }: { onRead(reading: Reading, name: string): void }) {
  const [list, setList] = useState<{ name: string; scenarios: { title: string; given: unknown }[] }>();
  async function read({ target }: ChangeEvent<HTMLInputElement>) {
    const [file] = target.files ?? [];
    if (!file) return;
    const reading = await readScenarioFile(file);
    // The same file, picked again, must be read again.
    target.value = '';
    if ('problem' in reading) onRead(reading, file.name);
    else if (reading.scenarios.length > 1) setList({ name: file.name, ...reading });
    else onRead(readScenario(reading.scenarios[0]?.given), file.name);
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
          onPick={(index) => onRead(readScenario(list.scenarios[Number(index)]?.given), list.name)}
          onClose={() => setList(undefined)}
        />
      )}
    </>
  );
}

/** The ways to add a position. A new board has the level and the modules of the open one. */
export function NewPosition({ onDone }: { onDone?(): void }) {
  const setup = () => ({ ...useSandbox.getState().draft.setup, heroes: [], seed: randomSeed() });
  function open(reading: Reading, name: string) {
    add(reading, name);
    onDone?.();
  }
  return (
    <Group title="New position">
      <button
        type="button"
        className="button"
        onClick={() => open({ draft: emptyDraft(setup()), notes: [] }, 'An empty board')}
      >
        Empty board
      </button>
      <button
        type="button"
        className="button"
        onClick={() => open({ draft: openingDraft(setup()), notes: [] }, 'A random first round')}
      >
        Random round 1
      </button>
      <a className="button" href={href('sandbox/game')}>
        My latest game
      </a>
      <Import onRead={open} />
    </Group>
  );
}
