import { withSign } from '../../../kit/controls/words';

interface CounterProps {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange(value: number): void;
}

/** A number to step by thumb or to pick from a list, so that it is never out of range. */
export function Counter({ label, value, least, most, onChange }: CounterProps) {
  const step = (by: number, word: string, sign: string) => (
    <button
      type="button"
      className="button"
      data-repeats
      aria-label={`${label}: ${word}`}
      onClick={() => onChange(Math.max(least, Math.min(most, value + by)))}
    >
      {sign}
    </button>
  );
  return (
    <fieldset className="tally">
      <legend className="caption">{label}</legend>
      {step(-1, 'less', '−')}
      <select
        className="field"
        aria-label={label}
        value={value}
        onChange={(event) => onChange(Number(event.target.value))}
      >
        {Array.from({ length: most - least + 1 }, (_, index) => least + index).map((number) => (
          <option key={number} value={number}>
            {least < 0 && number !== 0 ? withSign(number) : number}
          </option>
        ))}
      </select>
      {step(1, 'more', '+')}
    </fieldset>
  );
}
