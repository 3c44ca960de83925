import { entryOf, type Place, type SpaceView, TRACK_NAMES } from '../../../engine/app';
import { Icon } from '../../kit/art/Icon';
import { gainText } from '../../kit/controls/words';
import type { Arrangement } from './arrange';
import { RESOURCE_ICONS } from './names';
import { AREAS, isUnderground, SITES } from './sites';

interface SpaceLabelProps extends Pick<Arrangement, 'count' | 'covered' | 'drop'> {
  place: Place;
  space?: SpaceView;
  mustStop: boolean;
}

/** The number and name of a space and the flag of a Station, or a building's name and how many are in it. */
export function SpaceLabel({ place, space, count, covered, drop, mustStop }: SpaceLabelProps) {
  const [site, area] = [SITES[place], AREAS[place]];
  if (area)
    return (
      <span className="space-label">
        <span>{count > 0 ? `${area.title} · ${count}` : area.title}</span>
      </span>
    );
  if (!site || !space) return null;
  const side = site.label ?? (isUnderground(site) ? 'underground' : 'below');
  const style = site.label ? undefined : { marginTop: `${drop / 13}em` };
  if (site.start) {
    return (
      <span className={`space-label is-start is-${side}`} style={style}>
        <span>{space.track && TRACK_NAMES[space.track]}</span>
      </span>
    );
  }
  const [location] = space.locations;
  // The number already stands before "Catacombs 5".
  const name = site.landmark ? space.name.replace(/ \d$/, '') : location && entryOf('rumor', location)?.title;
  if (!name && !covered && !mustStop) return null;
  return (
    <span className={`space-label is-${side}`} style={style}>
      <span className={mustStop ? 'label-stop' : undefined}>
        <span className="label-number">{space.number}</span> {mustStop ? 'Must stop' : name}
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
