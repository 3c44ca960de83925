import { must } from '../../../engine/app';
import { loadFirstTries } from '../../../store/daily';
import { dailyAddress, dailyNightMode } from '../../../store/modes/daily-night';
import { originIn } from '../../../store/modes/mode';
import { runOf } from '../../../store/saves/results';
import type { EndingProps } from '../../table/options';
import MissionEnding from '../common/MissionEnding';
import { useStored } from '../common/useStored';
import { FirstTry } from './FirstTry';

export default function DailyEnding(props: EndingProps) {
  const { session } = props;
  const { day, title, sent } = must(originIn(dailyNightMode, session.origin), 'a daily Night');
  const tries = useStored(loadFirstTries);
  const first = tries?.get(day);
  const counts = first?.began === session.began && first.rewound === session.rewound && first.run === runOf(session);
  const standing = counts
    ? 'This was your first try, the one that counts.'
    : 'This try does not count. Your first stands.';
  return (
    <MissionEnding
      {...props}
      title={title}
      words={sent ? 'This try came by link. It counts only in the browser where it began.' : first && standing}
      home={{ to: dailyAddress(day), label: 'Daily Night' }}
    >
      {tries && <FirstTry day={day} tries={tries} />}
    </MissionEnding>
  );
}
