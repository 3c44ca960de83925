import { ENTRIES, type Entry, type Level } from '../../engine';
import { read } from '../../store/reading';
import { Icon } from '../art/Icon';
import { PlayerName } from '../controls/PlayerName';

const GROUPS = [
  { role: 'hero', title: 'Heroes', places: 4 },
  { role: 'heroic', title: 'Heroic Civilians', places: 1 },
];

export const heroesOf = (level: Level): Entry[] =>
  ENTRIES.filter(
    (entry) => entry.kind === 'unit' && GROUPS.some(({ role }) => role === entry.role) && (entry.level ?? 1) <= level,
  );

interface HeroPickerProps {
  level: Level;
  players: number;
  picked: string[];
  onChange(picked: string[]): void;
}

export function HeroPicker({ level, players, picked, onChange }: HeroPickerProps) {
  return (
    <div className="sheet">
      {GROUPS.map(({ role, title, places }) => {
        const entries = heroesOf(level).filter((entry) => entry.role === role);
        const taken = picked.filter((id) => entries.some((entry) => entry.id === id));
        // With every place taken, a new pick replaces the earliest.
        const toggle = (id: string) =>
          taken.includes(id)
            ? picked.filter((other) => other !== id)
            : [...picked.filter((other) => taken.length < places || other !== taken[0]), id];
        return (
          <fieldset key={role} className="heroes">
            <legend className="caption">
              {title}: {taken.length} chosen, {places - taken.length} at random
            </legend>
            {entries.map(({ id, title: name, summary, icon = 'person' }) => {
              const seat = taken.indexOf(id);
              return (
                <div key={id} className={`hero ${role}`}>
                  <button
                    type="button"
                    className="button"
                    aria-pressed={seat >= 0}
                    onClick={() => onChange(toggle(id))}
                  >
                    <Icon name={icon} size={38} />
                    <span>
                      {name} <small>{summary}</small>
                    </span>
                    {role === 'hero' && players > 1 && seat >= 0 && seat < players && (
                      <PlayerName seat={seat} name={`P${seat + 1}`} />
                    )}
                  </button>
                  <button
                    type="button"
                    className="close"
                    aria-label={`Read about ${name}`}
                    onClick={() => read({ card: { kind: 'unit', id } })}
                  >
                    <Icon name="magnifying-glass" size={18} />
                  </button>
                </div>
              );
            })}
          </fieldset>
        );
      })}
    </div>
  );
}
