import { NIGHTS } from '../../../campaign/nights/all-nights';
import { prizesOf } from '../../../campaign/nights/campaign';
import { lastWords } from '../../../campaign/nights/passages';
import { must } from '../../../engine/app';
import { nightOf } from '../../../store/modes/night';
import type { EndingProps } from '../../table/options';
import MissionEnding from '../common/MissionEnding';
import { openCampaign } from './address';
import { usePrizes } from './Prizes';

export default function NightEnding(props: EndingProps) {
  const { ending, view, session } = props;
  const night = must(nightOf(session.origin), 'a Night');
  const next = NIGHTS[NIGHTS.indexOf(night) + 1];
  const { prizes, leave } = usePrizes(prizesOf(session.state));
  const onward = next && { label: 'Next Night', note: next.title, take: () => openCampaign(next.id) };
  return (
    <MissionEnding
      {...props}
      title={night.title}
      night={night.id}
      words={lastWords(night, view, ending)}
      onward={onward}
      home={{ to: 'nights', label: 'All Nights' }}
      leave={leave}
    >
      {prizes}
    </MissionEnding>
  );
}
