import { useState } from 'react';
import { DAILY_BREAD, nextDay } from '../../../campaign/week/dawn';
import { titleOf } from '../../../campaign/week/errands/errand';
import { tierOf } from '../../../campaign/week/tiers';
import { DAYS } from '../../../campaign/week/week';
import { count, must } from '../../../engine/app';
import { choose } from '../../../store/weeks/choices';
import { Icon } from '../../kit/art/Icon';
import { scenePicture } from '../../kit/art/pictures';
import { BigButton } from '../../kit/controls/BigButton';
import { Face, Introduction, Rewards, RumorCard } from './Faces';
import { Frame, type StageProps } from './Frame';
import { errandPicture } from './pictures';
import { Team } from './Team';
import { newsOf, sayOutcome } from './words';
import './pages.css';

/** Civilians may come twice in a list. */
const keyed = (kinds: string[]) => kinds.map((is, at) => ({ is, key: `${is} ${at}` }));

export function DawnReport({ stored }: StageProps) {
  const { week } = stored;
  const dawn = must(week.dawns.at(-1), 'a dawn');
  const [picked, setPicked] = useState<string>();
  const joined = [...dawn.joined, ...dawn.paid.flatMap((reward) => (reward.is === 'recruit' ? reward.unit : []))];
  const news = newsOf(dawn);
  const waits = dawn.offered.length > 0 && !picked;
  const eats = `The town eats ${DAILY_BREAD} Supplies${tierOf(week).relief.supplies > 0 ? ', and relief arrives' : ''}`;
  return (
    <Frame stored={stored} title="Dawn" town={week.town}>
      <div className="week-report">
        <section className="week-card week-verdict" data-met={dawn.met}>
          <img src={dawn.met ? scenePicture('sunrise') : errandPicture(dawn.errand.kind)} alt="" />
          <h2>
            <span className="caption">
              {DAYS[week.day]}: {dawn.errand.title}
            </span>{' '}
            <span className="stencil">{sayOutcome(dawn)}</span>
          </h2>
          <p>The town held for {count(dawn.rounds, 'round')}, and the Zeds withdraw.</p>
          <Rewards rewards={dawn.paid} />
          {news.length > 0 && (
            <ul className="week-news bare">
              {news.map(({ icon, text, tone }) => (
                <li key={text} className={tone}>
                  <Icon name={icon} size={26} /> {text}
                </li>
              ))}
            </ul>
          )}
        </section>
        <div className="week-tidings">
          {dawn.offered.length > 0 && (
            <fieldset className="week-finds">
              <legend className="caption">Your reward: take one rumor</legend>
              {dawn.offered.map((rumor) => (
                <label key={rumor} className={rumor === picked ? 'week-card is-chosen' : 'week-card'}>
                  <input type="radio" name="rumor" checked={rumor === picked} onChange={() => setPicked(rumor)} />
                  <RumorCard rumor={rumor} />
                </label>
              ))}
            </fieldset>
          )}
          {joined.length > 0 && (
            <section className="week-people">
              <h2 className="caption">Joined the team</h2>
              {keyed(joined).map(({ is, key }) => (
                <Introduction key={key} is={is} />
              ))}
            </section>
          )}
          {dawn.dead.length > 0 && (
            <section className="week-people is-fallen">
              <h2 className="caption">Fell in the Night</h2>
              {keyed(dawn.dead).map(({ is, key }) => (
                <span key={key} className="week-intro">
                  <Face is={is} /> <b>{titleOf(is)}</b>
                </span>
              ))}
            </section>
          )}
          {dawn.found.length > 0 && (
            <section className="week-finds">
              <h2 className="caption">Found in the Night</h2>
              {dawn.found.map((rumor) => (
                <RumorCard key={rumor} rumor={rumor} />
              ))}
            </section>
          )}
          <Team stored={stored} town={week.town} />
        </div>
      </div>
      <div className="week-foot">
        <BigButton
          label={`On to ${DAYS[week.day + 1]}`}
          note={waits ? 'Take a rumor first' : eats}
          className="week-go"
          disabled={waits}
          onClick={() => choose(stored, (now) => nextDay(now, picked))}
        />
      </div>
    </Frame>
  );
}
