import { useCallback } from 'react';
import { errandOf } from '../../../campaign/week/tonight';
import { DAYS } from '../../../campaign/week/week';
import { findNight } from '../../../store/weeks/choices';
import { BigButton } from '../../kit/controls/BigButton';
import { resume } from '../common/resume';
import { useStored } from '../common/useStored';
import { playTonight } from './Day';
import { Rewards } from './Faces';
import { Frame, type StageProps } from './Frame';
import { errandPicture } from './pictures';
import { sayPrice } from './words';

/** The Week while its Night is on the table: the way back there. */
export function Tonight({ stored }: StageProps) {
  const { week } = stored;
  const { kind, title, briefing, rewards } = errandOf(week);
  const found = useStored(useCallback(async () => ({ session: await findNight(stored) }), [stored]));
  return (
    <Frame stored={stored} title={`${DAYS[week.day]} night`}>
      <section className="week-card week-tonight">
        <img src={errandPicture(kind)} alt="" />
        <h2 className="stencil">{title}</h2>
        <p>{briefing}</p>
        <Rewards rewards={rewards} />
        <p>{sayPrice(week)}.</p>
        {found?.session && (
          <BigButton
            label="Back to the Night"
            note={`Round ${found.session.state.world.round}`}
            onClick={() => resume(findNight(stored))}
          />
        )}
        {found && !found.session && (
          <>
            <p role="alert">
              <b>Tonight’s game is deleted or cannot be read.</b> It can begin again at dusk, with the same cards and
              dice. That marks the Week.
            </p>
            <BigButton label="Deal it again" onClick={() => playTonight(stored)} />
          </>
        )}
      </section>
    </Frame>
  );
}
