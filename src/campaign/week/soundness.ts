import { entryOf, RUMORS, SPACES, viewOf } from '../../engine/app';
import { nextDay } from './dawn';
import { chooseErrand, draft, teamSize } from './day';
import { tonightsGame } from './tonight';
import { membersOf } from './town';
import { SUNDAY, type Week } from './week';

function namesOnlyWhatExists({ town, candidates, dawns, errands }: Week): boolean {
  const rewards = [...dawns.flatMap(({ paid }) => paid), ...errands.flatMap((errand) => errand.rewards)];
  const units = [
    ...candidates,
    ...membersOf(town).map(({ is }) => is),
    ...dawns.flatMap(({ dead, joined, wrecked }) => [...dead, ...joined, ...wrecked]),
    ...rewards.flatMap((reward) => (reward.is === 'recruit' ? reward.unit : reward.is === 'train' ? reward.train : [])),
  ];
  const rumors = [
    ...Object.keys(town.rumors),
    ...dawns.flatMap(({ found, offered, picked }) => [...found, ...offered, ...(picked === null ? [] : [picked])]),
  ];
  const places = dawns.flatMap(({ burning, penalty, doused }) => [...burning, ...penalty, ...doused]);
  return (
    units.every((id) => entryOf('unit', id)) &&
    rumors.every((id) => RUMORS.has(id)) &&
    places.every((id) => SPACES.has(id))
  );
}

/** The Nights that its next choice may lead to. */
function nightsAhead(week: Week): Week[] {
  if (week.stage === 'over') return [];
  if (week.stage === 'night') return [week];
  const today = nextDay(draft(week, week.candidates.slice(0, teamSize(week))), week.dawns.at(-1)?.offered[0]);
  return [today, ...today.errands.map((_, index) => chooseErrand(today, index))];
}

/** Whether a Week of the right shape can also be shown and played on. */
export function isSound(week: Week): boolean {
  const { stage, day, dawns } = week;
  const nightsPast = day + Number(stage === 'dawn' || stage === 'over');
  if (dawns.length !== nightsPast || (stage === 'dawn' && day === SUNDAY) || (stage === 'draft' && day > 0))
    return false;
  try {
    return namesOnlyWhatExists(week) && nightsAhead(week).every((night) => viewOf(tonightsGame(night)));
  } catch {
    return false;
  }
}
