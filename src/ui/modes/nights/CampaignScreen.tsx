import { useMemo, useState } from 'react';
import { NIGHTS } from '../../../campaign/nights/all-nights';
import { mostStars, suggestedNight } from '../../../campaign/nights/campaign';
import type { Night } from '../../../campaign/nights/night';
import { total } from '../../../engine/app';
import { useCampaign } from '../../../store/campaign';
import { useGame } from '../../../store/game';
import { nightById, nightOf, readNightLink } from '../../../store/modes/night';
import { unfinishedGames } from '../../../store/saves/library';
import { Page } from '../../kit/controls/Page';
import type { ScreenProps } from '../../kit/navigation';
import type { Party } from '../common/Players';
import { useStored } from '../common/useStored';
import { Briefing } from './Briefing';
import { Line } from './Line';
import './campaign.css';

/** The one played last comes first. */
const unfinishedTries = async () =>
  (await unfinishedGames())
    .map(({ key, origin, round }) => ({ key, night: nightOf(origin), round }))
    .filter(({ night }) => night);

/** Whoever has just played a Night together goes on to the next. */
function lastParty(): Party {
  const { session } = useGame.getState();
  return session && nightOf(session.origin)
    ? { players: session.names.length, names: session.names }
    : { players: 1, names: [] };
}

/** `rest` is empty, a Night's id, or the link to one try. */
export default function CampaignScreen({ rest }: ScreenProps) {
  const stars = useCampaign((campaign) => campaign.stars);
  const tries = useStored(unfinishedTries);
  const [party, setParty] = useState(lastParty);
  const link = useMemo(() => (rest && !nightById(rest) ? readNightLink(rest) : undefined), [rest]);
  const linked = link?.ok ? link : undefined;
  const suggested = suggestedNight(NIGHTS, stars);
  const chosen = linked?.night ?? nightById(rest) ?? tries?.[0]?.night ?? suggested ?? NIGHTS[0];
  const tryAt = (night: Night) => tries?.find((one) => one.night === night);
  if (!chosen) return null;
  return (
    <Page title="Nights" className="campaign">
      <p className="campaign-total">
        <b>{total(NIGHTS.map(({ id }) => stars[id] ?? 0))}</b> of {total(NIGHTS.map(mostStars))} stars
      </p>
      {link && !link.ok && (
        <p role="alert" className="sheet">
          This link leads to no game. {link.problem}
        </p>
      )}
      <Line
        chosen={chosen}
        stars={stars}
        flagOf={(night) => (tryAt(night) ? 'Under way' : night === suggested && 'Next stop')}
      />
      <Briefing
        night={chosen}
        linked={linked?.dealt}
        unfinished={linked ? undefined : tryAt(chosen)}
        party={party}
        onParty={(change) => setParty({ ...party, ...change })}
      />
    </Page>
  );
}
