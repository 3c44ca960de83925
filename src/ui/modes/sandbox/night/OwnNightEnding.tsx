import { originIn } from '../../../../store/modes/mode';
import { ownNightMode } from '../../../../store/modes/own-night';
import type { EndingProps } from '../../../table/options';
import MissionEnding from '../../common/MissionEnding';

export default function OwnNightEnding(props: EndingProps) {
  const own = originIn(ownNightMode, props.session.origin);
  return <MissionEnding {...props} title={own?.title} words={own?.night[props.ending.outcome]} />;
}
