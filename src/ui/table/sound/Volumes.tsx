import { useSettings } from '../../../store/settings';
import './volumes.css';

const VOLUMES = [
  ['effectsVolume', 'Effects volume'],
  ['bedVolume', 'Background volume'],
] as const;

export function Volumes() {
  const settings = useSettings();
  return (
    <div className="pairs">
      {VOLUMES.map(([key, label]) => (
        <label key={key} className="volume">
          <span className="caption">{label}</span>
          <input
            type="range"
            step={10}
            value={settings[key]}
            data-repeats
            onChange={({ target }) => useSettings.setState({ [key]: target.valueAsNumber })}
          />
        </label>
      ))}
      <small className="silent-mode">An iPad's or iPhone's silent mode mutes the game.</small>
    </div>
  );
}
