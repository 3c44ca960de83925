import { type FormEvent, useState } from 'react';
import { TIERS, tierOf } from '../../../campaign/week/tiers';
import { heroesOf } from '../../../campaign/week/town';
import { count } from '../../../engine/app';
import { randomSeed } from '../../../store/session';
import { startWeek } from '../../../store/weeks/choices';
import type { WeekDeal } from '../../../store/weeks/link';
import { openTier, tiersWon, underWay } from '../../../store/weeks/standing';
import { type StoredWeek, useWeeks } from '../../../store/weeks/stored';
import { Icon } from '../../kit/art/Icon';
import { BigButton } from '../../kit/controls/BigButton';
import { Page } from '../../kit/controls/Page';
import { go, href } from '../../kit/navigation';
import { type Party, Players } from '../common/Players';
import { BestWeeks } from './BestWeeks';
import { Collection } from './Collection';
import { Face } from './Faces';
import { WeekLine } from './Frame';
import { HowItGoes } from './HowItGoes';
import { errandPicture } from './pictures';
import { sayStage, sayTier } from './words';
import './home.css';

function Continue({ stored: { id, week }, primary }: { stored: StoredWeek; primary: boolean }) {
  return (
    <div className="sheet week-continue">
      <span className="week-huddle">
        {heroesOf(week.town).map(({ id: hero }) => (
          <Face key={hero} is={hero} />
        ))}
      </span>
      <WeekLine week={week} />
      <a className={primary ? 'button big primary' : 'button big'} href={href(`week/${id}`)}>
        <span className="big-label">Continue</span>{' '}
        <small>
          {sayStage(week)} · Tier {week.tier}
        </small>
      </a>
    </div>
  );
}

function Tiers({ weeks, tier, onChange }: { weeks: StoredWeek[]; tier: number; onChange(tier: number): void }) {
  const [open, won] = [openTier(weeks), tiersWon(weeks)];
  return (
    <fieldset className="week-tiers">
      <legend className="caption">Tier</legend>
      <div>
        {TIERS.map(({ title }, number) => (
          <label key={title} className="plate">
            <input
              type="radio"
              name="tier"
              checked={number === tier}
              disabled={number > open}
              onChange={() => onChange(number)}
            />
            <span>
              {number > open && <Icon name="padlock" size={16} />}
              {won.includes(number) && <Icon name="laurels-trophy" size={18} />} {number}
            </span>{' '}
            <small>{title}</small>
            {won.includes(number) && <span className="unseen">, won</span>}
          </label>
        ))}
      </div>
      <p role="status">
        <b>
          {tier > 1 && `All of tier ${tier - 1}, and more. `}
          {tierOf({ tier }).hardship}
        </b>{' '}
        {open < TIERS.length - 1 && `A win at tier ${open} opens the next.`}
      </p>
    </fieldset>
  );
}

interface StartProps {
  weeks: StoredWeek[];
  linked: WeekDeal | undefined;
  primary: boolean;
}

function Start({ weeks, linked, primary }: StartProps) {
  const last = weeks.at(-1);
  const [tier, setTier] = useState(openTier(weeks));
  const [party, setParty] = useState<Party>({ players: last?.week.players ?? 1, names: last?.names ?? [] });
  function start(event: FormEvent) {
    event.preventDefault();
    go(`week/${startWeek(linked ?? { seed: randomSeed(), tier, players: party.players }, party.names)}`);
  }
  return (
    <form className="sheet week-start" onSubmit={start}>
      <header>
        <img src={errandPicture('week-won')} alt="" />
        <div>
          <h2 className="stencil">{linked ? 'A shared Week' : 'Seven Nights, one town'}</h2>
          <p>
            What you find, you keep. Whom you lose stays lost. This campaign is our own; its Nights go by the printed
            rules.
          </p>
        </div>
      </header>
      <HowItGoes />
      {linked ? (
        <p>
          <b>{sayTier(linked)}</b>, for {count(linked.players, 'player')}. The same choices meet the same Nights as in
          your friend’s Week.
        </p>
      ) : (
        <Tiers weeks={weeks} tier={tier} onChange={setTier} />
      )}
      <Players
        {...party}
        players={linked?.players ?? party.players}
        fixed={!!linked}
        onChange={(change) => setParty({ ...party, ...change })}
      />
      <BigButton type="submit" label="Start a Week" tone={primary ? 'primary' : 'plain'} />
    </form>
  );
}

export function Home({ linked, problem }: { linked?: WeekDeal; problem?: string }) {
  const { weeks, unread } = useWeeks();
  const open = underWay(weeks);
  return (
    <Page title="The Long Week" className="week-home">
      {problem && (
        <p className="sheet" role="alert">
          {problem}
        </p>
      )}
      {unread.length > 0 && (
        <p className="sheet">
          This version cannot read {count(unread.length, 'stored Week')}: the data is damaged, or from a newer version.
          It is kept, also in your backups.
        </p>
      )}
      {open.map((stored, at) => (
        <Continue key={stored.id} stored={stored} primary={at === 0 && !linked} />
      ))}
      <div className="week-columns">
        <Start weeks={weeks} linked={linked} primary={open.length === 0 || !!linked} />
        <div>
          <Collection weeks={weeks} />
          <BestWeeks most={5} />
        </div>
      </div>
    </Page>
  );
}
