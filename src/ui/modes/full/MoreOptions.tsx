import { LEVELS, type Level, lengthsOf, levelName } from '../../../engine/app';
import { Choice, Switch } from '../../kit/controls/Choice';
import { levelMark } from '../../kit/controls/levels';
import { capital } from '../../kit/controls/words';
import { ModuleSwitch } from '../common/ModuleSwitch';
import { houseRulesFor, MODULES } from '../common/modules';
import { Players } from '../common/Players';
import { HeroPicker } from './HeroPicker';
import type { Form } from './setup-form';

const LEVEL_NOTES: Record<Level, string> = {
  0: 'Move, shoot and fight until dawn, with a fixed team. The place to start.',
  1: 'Adds Infection, Supplies, the Hospital and a choice of team.',
  2: 'Adds Chaos, Refugees and Barricades, and opens trains and rumors.',
  3: 'Adds Research, the Antidote and the Super Weapon.',
  4: 'Adds the tunnel: a fifth way into town.',
  5: 'Every card and every Hero.',
};

/** Those of some rules that are on once one of them is flipped, in their own order. */
const flip = (rules: { id: string }[], on: string[], flipped: string) =>
  rules.map(({ id }) => id).filter((id) => on.includes(id) !== (id === flipped));

interface MoreOptionsProps {
  form: Form;
  badSeed: boolean;
  change(fields: Partial<Form>): void;
}

export default function MoreOptions({ form, badSeed, change }: MoreOptionsProps) {
  const { level, length, modules, houseRules, players, names } = form;
  const offered = houseRulesFor(form);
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
              <span className="stencil">{levelMark(option)}</span> <small>{levelName(option)}</small>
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
        <fieldset>
          <legend className="caption">Expansions</legend>
          {MODULES.map((module) => (
            <ModuleSwitch
              key={module.id}
              module={module}
              level={level}
              note={module.summary}
              on={modules.includes(module.id)}
              onChange={() => change({ modules: flip(MODULES, modules, module.id) })}
            />
          ))}
        </fieldset>
        <fieldset>
          <legend className="caption">House rules</legend>
          {offered.map(({ id, title, summary }) => (
            <Switch
              key={id}
              label={title}
              note={summary}
              on={houseRules.includes(id)}
              onChange={() => change({ houseRules: flip(offered, houseRules, id) })}
            />
          ))}
        </fieldset>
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
