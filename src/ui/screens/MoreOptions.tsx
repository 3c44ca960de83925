import { LEVELS, type Level, lengthsOf, levelName } from '../../engine/app';
import { Choice, Switch } from '../controls/Choice';
import { capital, roman } from '../controls/words';
import { HeroPicker } from './HeroPicker';
import { MODULES } from './modules';
import { Players } from './Players';
import { type Form, houseRulesFor } from './setup-form';

const LEVEL_NOTES: Record<Level, string> = {
  2: 'Hold four tracks until dawn. The place to start.',
  3: 'Adds Research, the Antidote and the Super Weapon.',
  4: 'Adds the tunnel: a fifth way into town.',
  5: 'Every card and every Hero.',
};

interface SwitchesProps {
  legend: string;
  rules: { id: string; title: string; summary: string }[];
  on: string[];
  onChange(on: string[]): void;
}

function Switches({ legend, rules, on, onChange }: SwitchesProps) {
  const flip = (flipped: string) => rules.map(({ id }) => id).filter((id) => on.includes(id) !== (id === flipped));
  return (
    <fieldset>
      <legend className="caption">{legend}</legend>
      {rules.map(({ id, title, summary }) => (
        <Switch key={id} label={title} note={summary} on={on.includes(id)} onChange={() => onChange(flip(id))} />
      ))}
    </fieldset>
  );
}

interface MoreOptionsProps {
  form: Form;
  badSeed: boolean;
  change(fields: Partial<Form>): void;
}

export default function MoreOptions({ form, badSeed, change }: MoreOptionsProps) {
  const { level, length, modules, houseRules, players, names } = form;
  return (
    <div className="setup-options">
      <div className="sheet">
        <Choice
          legend="Level"
          options={LEVELS}
          value={level}
          onChange={(level) => change({ level })}
          label={(option) => (
            <>
              <span className="stencil">{roman(option)}</span> <small>{levelName(option)}</small>
            </>
          )}
        />
        <p className="level-note">{LEVEL_NOTES[level]}</p>
        <Choice
          legend="Length"
          options={lengthsOf(level)}
          value={length}
          label={capital}
          onChange={(length) => change({ length })}
        />
        <Switches legend="Expansion" rules={MODULES} on={modules} onChange={(modules) => change({ modules })} />
        <Switches
          legend="House rules"
          rules={houseRulesFor(modules)}
          on={houseRules}
          onChange={(houseRules) => change({ houseRules })}
        />
        <Players players={players} names={names} onChange={change} />
        <label className="seed">
          <span className="caption">Seed</span>
          <input
            className="field"
            inputMode="numeric"
            placeholder="Random"
            value={form.seed}
            aria-invalid={badSeed}
            onChange={({ target }) => change({ seed: target.value })}
          />
        </label>
      </div>
      <HeroPicker form={form} onChange={change} />
    </div>
  );
}
