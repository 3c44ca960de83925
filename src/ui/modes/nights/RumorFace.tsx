import { entryOf } from '../../../engine/app';
import { Icon } from '../../kit/art/Icon';

export function RumorFace({ rumor }: { rumor: string }) {
  const { icon, title, summary } = entryOf('rumor', rumor) ?? {};
  return (
    <span className="kept-rumor">
      {icon && <Icon name={icon} size={38} />}
      <span>
        <b>{title}</b> <small>{summary}</small>
      </span>
    </span>
  );
}
