import { type ReactNode, useId } from 'react';

interface ChoiceProps<Value> {
  legend: string;
  options: readonly Value[];
  value: Value;
  label(option: NoInfer<Value>): ReactNode;
  onChange(option: NoInfer<Value>): void;
}

/** One of a few, as a row of plates. */
export function Choice<Value extends string | number>({ legend, options, value, label, onChange }: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset className="choice">
      <legend className="caption">{legend}</legend>
      <div>
        {options.map((option) => (
          <label key={option} className="plate">
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {label(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  note?: string;
  on: boolean;
  disabled?: boolean;
  onChange(on: boolean): void;
}

export function Switch({ label, note, on, disabled, onChange }: SwitchProps) {
  return (
    <label className="switch">
      <input type="checkbox" checked={on} disabled={disabled} onChange={(event) => onChange(event.target.checked)} />
      <span>
        <b>{label}</b> {note && <small>{note}</small>}
      </span>
    </label>
  );
}
