import { type SpaceView, TRACK_NAMES } from '../../../engine/app';
import { Icon } from '../../kit/art/Icon';
import { gainText } from '../../kit/controls/words';
import { RESOURCE_ICONS } from './names';
import { isUnderground, type Site } from './sites';

interface SpaceLabelProps {
  site: Site;
  space: SpaceView;
  /** The plate cannot show its own number. */
  covered: boolean;
  mustStop: boolean;
}

/** The number and name of a space, and the flag of a Station. */
export function SpaceLabel({ site, space, covered, mustStop }: SpaceLabelProps) {
  if (site.shape === 'start') {
    return <span className="space-label is-start">{space.track && TRACK_NAMES[space.track]}</span>;
  }
  // The tab already shows the number of "Catacombs 5".
  const name = site.icon && space.name.replace(/ \d$/, '');
  if (!name && !covered && !mustStop) return null;
  const number = <span className="label-number">{space.number}</span>;
  const stop = mustStop && <span className="label-stop">Must stop</span>;
  return (
    <span className={`space-label is-${site.label ?? (isUnderground(site) ? 'underground' : 'below')}`}>
      <span className="label-row">
        {number}
        {stop || (name && <span className="label-name">{name}</span>)}
      </span>
      {space.station && (
        <span className="station-flag">
          <Icon name={RESOURCE_ICONS[space.station.resource]} size={14} />
          {gainText(space.station)}
        </span>
      )}
    </span>
  );
}
