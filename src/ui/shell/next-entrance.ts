import { dateOf } from '../../campaign/daily/daily';
import { NIGHTS } from '../../campaign/nights/all-nights';
import { storedCampaign } from '../../store/campaign';
import { loadFirstTries } from '../../store/daily';
import type { Suggestion } from './title-menu';

/** The Nights until all are won, then today's Night, then a Week. */
export async function nextEntrance(): Promise<Suggestion> {
  const { stars } = storedCampaign();
  const unwon = NIGHTS.findIndex(({ id }) => !stars[id]);
  if (unwon >= 0) return { to: 'nights', note: `Next: Night ${unwon + 1}` };
  const played = (await loadFirstTries()).has(dateOf(Date.now()));
  return played ? { to: 'week', note: 'Next: seven Nights' } : { to: 'daily', note: 'Next: today’s' };
}
