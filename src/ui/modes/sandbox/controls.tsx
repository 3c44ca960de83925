import { type ReactNode, useState } from 'react';
import { type Entry, type EntryKind, entriesIn, type Setup } from '../../../engine/app';
import { Icon } from '../../kit/art/Icon';
import { CloseButton, Dialog } from '../../kit/controls/Dialog';

interface StepperProps {
  label: string;
  value?: number;
  min?: number;
  max: number;
  onChange(value: number): void;
}

export function Stepper({ label, value = 0, min = 0, max, onChange }: StepperProps) {
  return (
    <fieldset className="stepper" aria-label={label} data-repeats>
      <span>{label}</span>
      <button
        type="button"
        className="button"
        aria-label={`${label}: less`}
        disabled={value <= min}
        onClick={() => onChange(value - 1)}
      >
        −
      </button>
      <output>{value}</output>
      <button
        type="button"
        className="button"
        aria-label={`${label}: more`}
        disabled={value >= max}
        onClick={() => onChange(value + 1)}
      >
        +
      </button>
    </fieldset>
  );
}

export function Group({ title, children }: { title: string; children: ReactNode }) {
  return (
    <fieldset className="sandbox-group">
      <legend className="caption">{title}</legend>
      {children}
    </fieldset>
  );
}

/** Things that are on or off, each by itself. */
export function Toggle({ label, on, onChange }: { label: string; on: boolean; onChange(on: boolean): void }) {
  return (
    <button type="button" className="button" aria-pressed={on} onClick={() => onChange(!on)}>
      {label}
    </button>
  );
}

export const toggled = <Item,>(list: readonly Item[] = [], item: Item, on: boolean) =>
  on ? [...list, item] : list.filter((other) => other !== item);

interface PileProps {
  names: string[];
  onRemove(index: number): void;
  /** Where order counts, a card can be lifted to the top. */
  onLift?(index: number): void;
}

const SHOWN = 4;

export function Pile({ names, onRemove, onLift }: PileProps) {
  const [whole, setWhole] = useState(false);
  if (names.length === 0) return null;
  return (
    <>
      <ol className="pile bare">
        {names.slice(0, whole ? undefined : SHOWN).map((name, index) => (
          <li key={index}>
            <span>{name}</span>
            {onLift && index > 0 && (
              <button type="button" className="close" aria-label={`To the top: ${name}`} onClick={() => onLift(index)}>
                ↑
              </button>
            )}
            <CloseButton label={`Remove ${name}`} onClick={() => onRemove(index)} />
          </li>
        ))}
      </ol>
      {names.length > SHOWN && !whole && (
        <button type="button" className="button" onClick={() => setWhole(true)}>
          Show all {names.length}
        </button>
      )}
    </>
  );
}

export type Option = Pick<Entry, 'id' | 'title'> & Partial<Pick<Entry, 'summary' | 'icon'>>;

interface PickerProps {
  title: string;
  options: Option[];
  onPick(id: string): void;
  onClose(): void;
}

const FITS_UNSEARCHED = 10;

export function Picker({ title, options, onPick, onClose }: PickerProps) {
  const [query, setQuery] = useState('');
  const wanted = query.trim().toLowerCase();
  const found = options.filter(({ title, summary = '' }) => `${title} ${summary}`.toLowerCase().includes(wanted));
  return (
    <Dialog title={title} className="sandbox-picker" onClose={onClose}>
      {options.length > FITS_UNSEARCHED && (
        <input
          type="search"
          className="field"
          aria-label="Search"
          placeholder="Search"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      )}
      {found.length === 0 && <p>Nothing fits.</p>}
      <ul className="bare">
        {found.map(({ id, title, summary, icon }) => (
          <li key={id}>
            <button
              type="button"
              className="button"
              onClick={() => {
                onClose();
                onPick(id);
              }}
            >
              {icon && <Icon name={icon} size={28} />}
              <span>
                <bdi>{title}</bdi> <small>{summary}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

/** A button that opens a list to pick from. */
export function Pick({ label, icon, ...picker }: Omit<PickerProps, 'onClose'> & { label: string; icon?: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {icon && <Icon name={icon} size={20} />} {label}
      </button>
      {open && <Picker {...picker} onClose={() => setOpen(false)} />}
    </>
  );
}

/** What a game is played with, of one kind. */
export const inBox = (
  kind: EntryKind,
  game: Pick<Setup, 'level' | 'modules'>,
  test: (entry: Entry) => boolean = () => true,
) =>
  entriesIn(game)
    .filter((entry) => entry.kind === kind && test(entry))
    .sort((a, b) => a.title.localeCompare(b.title, 'en'));
