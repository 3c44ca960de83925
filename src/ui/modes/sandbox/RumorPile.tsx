import { type Entry, entryOf } from '../../../engine/app';
import { putRumor, rumorsAt } from '../../../store/sandbox/edits';
import { editPosition, useSandbox } from '../../../store/sandbox/sandbox';
import { inBox, Pick, Pile } from './controls';

interface RumorPileProps {
  /** As a scenario says it: `hidden:forest-2`, `hand`. */
  where: string;
  label: string;
  /** Where only one kind can be. */
  kind?: Entry['rumorType'];
}

/** The rumors in one place, and a way to add another. */
export function RumorPile({ where, label, kind }: RumorPileProps) {
  const { draft } = useSandbox();
  if (!draft.setup.modules.includes('rumors')) return null;
  const here = rumorsAt(draft.position, where);
  const faceDown = where.startsWith('hidden:');
  const nameOf = (id: string) => `${entryOf('rumor', id)?.title}${faceDown ? ', face down' : ''}`;
  return (
    <>
      <Pile
        names={here.map(nameOf)}
        onRemove={(index) => editPosition((position) => putRumor(position, here[index] ?? '', null))}
      />
      {!(faceDown && here.length > 0) && (
        <Pick
          label={label}
          title={label}
          options={inBox(
            'rumor',
            draft.setup,
            (rumor) => (!kind || rumor.rumorType === kind) && !here.includes(rumor.id),
          )}
          onPick={(rumor) => editPosition((position) => putRumor(position, rumor, where))}
        />
      )}
    </>
  );
}
