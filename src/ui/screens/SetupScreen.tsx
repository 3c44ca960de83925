import { type FormEvent, useState } from 'react';
import { ENTRIES, LEVEL_NAMES, LEVELS, type Length, type Level, lengthsOf, setupRefusal } from '../../engine';
import { startGame } from '../../store/game';
import { Difficulty } from '../advisor/Difficulty';
import { BigButton } from '../controls/BigButton';
import { Choice, Switch } from '../controls/Choice';
import { Page } from '../controls/Page';
import { PlayerName } from '../controls/PlayerName';
import { capital, roman } from '../controls/words';
import { go } from '../navigation';
import { HeroPicker, heroesOf } from './HeroPicker';
import { MODULES } from './modules';
import './setup.css';

const SEATS = [1, 2, 3, 4];
const LEVEL_NOTES: Record<Level, string> = {
  2: 'Hold four tracks until dawn. The place to start.',
  3: 'Adds Research, the Antidote and the Super Weapon.',
  4: 'Adds the tunnel: a fifth way into town.',
  5: 'Every card and every Hero.',
};
const LARGEST_SEED = 2 ** 32 - 1;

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

/** A typed seed, a random one for an empty field, or null for anything else. */
function seedOf(typed: string): number | null {
  const digits = typed.normalize('NFKC').replace(/\s/g, '');
  if (digits === '') return Math.floor(Math.random() * 1_000_000);
  return /^\d+$/.test(digits) && Number(digits) <= LARGEST_SEED ? Number(digits) : null;
}

export default function SetupScreen() {
  const [level, setLevel] = useState<Level>(2);
  const [wantedLength, setLength] = useState<Length>('standard');
  const [modules, setModules] = useState(MODULES.map(({ id }) => id));
  const [houseRules, setHouseRules] = useState<string[]>([]);
  const [players, setPlayers] = useState(1);
  const [names, setNames] = useState(SEATS.map(() => ''));
  const [wantedHeroes, setHeroes] = useState<string[]>([]);
  const [typedSeed, setTypedSeed] = useState('');
  const [problem, setProblem] = useState('');

  const length = lengthsOf(level).includes(wantedLength) ? wantedLength : 'standard';
  const heroes = wantedHeroes.filter((hero) => heroesOf(level).some(({ id }) => id === hero));

  function start(event: FormEvent) {
    event.preventDefault();
    const seed = seedOf(typedSeed);
    if (seed === null) return setProblem(`The seed must be a whole number from 0 to ${LARGEST_SEED}, or empty.`);
    const setup = { level, length, modules, houseRules, players, heroes, seed };
    const refusal = setupRefusal(setup);
    if (refusal) return setProblem(refusal.message);
    startGame(setup, names);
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
            onChange={setLevel}
            label={(option) => (
              <>
                <span className="stencil">{roman(option)}</span> <small>{LEVEL_NAMES[option]}</small>
              </>
            )}
          />
          <p className="level-note">{LEVEL_NOTES[level]}</p>
          <Choice legend="Length" options={lengthsOf(level)} value={length} label={capital} onChange={setLength} />
          <Switches legend="Expansion" rules={MODULES} on={modules} onChange={setModules} />
          <Switches
            legend="House rules"
            rules={ENTRIES.filter(({ kind }) => kind === 'house')}
            on={houseRules}
            onChange={setHouseRules}
          />
          <Choice
            legend="Players"
            options={SEATS}
            value={players}
            label={(seats) => (seats === 1 ? 'Solo' : seats)}
            onChange={setPlayers}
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
                    onChange={({ target }) =>
                      setNames(names.map((name, other) => (other === seat ? target.value : name)))
                    }
                  />
                </label>
              ))}
            </div>
          )}
        </div>
        <HeroPicker level={level} players={players} picked={heroes} onChange={setHeroes} />
        <div className="sheet launch">
          <label>
            <span className="caption">Seed</span>
            <input
              className="field"
              inputMode="numeric"
              placeholder="Random"
              value={typedSeed}
              onChange={({ target }) => setTypedSeed(target.value)}
            />
          </label>
          <div className="outlook">
            <p role="alert">{problem}</p>
            {!problem && <Difficulty level={level} modules={modules} houseRules={houseRules} />}
          </div>
          <BigButton type="submit" label="Start game" note={`Level ${roman(level)} · ${capital(length)}`} />
        </div>
      </form>
    </Page>
  );
}
