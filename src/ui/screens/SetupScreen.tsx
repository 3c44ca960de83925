import { type FormEvent, useState } from 'react';
import { LEVELS, type Level, lengthsOf, levelName } from '../../engine/app';
import { startGame } from '../../store/game';
import { Difficulty } from '../advisor/Difficulty';
import { BigButton } from '../controls/BigButton';
import { Choice, Switch } from '../controls/Choice';
import { Page } from '../controls/Page';
import { PlayerName } from '../controls/PlayerName';
import { capital, roman } from '../controls/words';
import { go } from '../navigation';
import { HeroPicker } from './HeroPicker';
import { MODULES } from './modules';
import { houseRulesFor, LARGEST_SEED, SEATS, seedOf, setupOf, useForm } from './setup-form';
import './setup.css';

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

export default function SetupScreen() {
  const { form, change, putAway } = useForm();
  const { level, length, modules, houseRules, players, names } = form;
  const [tried, setTried] = useState(false);
  const badSeed = tried && seedOf(form.seed) === null;

  function start(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    const seed = seedOf(form.seed);
    if (seed === null) return;
    startGame(setupOf(form, seed), names);
    putAway();
    go('game');
  }

  return (
    <Page title="New game">
      <form className="setup" onSubmit={start}>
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
          <Choice
            legend="Players"
            options={SEATS}
            value={players}
            label={(seats) => (seats === 1 ? 'Solo' : seats)}
            onChange={(players) => change({ players })}
          />
          {players > 1 && (
            <div className="seats">
              {SEATS.slice(0, players).map((number, seat) => (
                <label key={number}>
                  <PlayerName seat={seat} name="" />
                  <input
                    className="field"
                    dir="auto"
                    maxLength={24}
                    aria-label={`Name of player ${number}`}
                    placeholder={`Player ${number}`}
                    value={names[seat]}
                    onChange={({ target }) => change({ names: names.with(seat, target.value) })}
                  />
                </label>
              ))}
            </div>
          )}
        </div>
        <HeroPicker form={form} onChange={change} />
        <div className="sheet launch">
          <label>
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
          <div className="outlook">
            <p role="alert">{badSeed && `The seed must be a whole number from 0 to ${LARGEST_SEED}, or empty.`}</p>
            {!badSeed && <Difficulty level={level} modules={modules} houseRules={houseRules} />}
          </div>
          <BigButton type="submit" label="Start game" note={`Level ${roman(level)} · ${capital(length)}`} />
        </div>
      </form>
    </Page>
  );
}
