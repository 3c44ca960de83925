import { useState } from 'react';
import { handOn } from '../../../campaign/week/day';
import { itemsOf, teamOf } from '../../../campaign/week/town';
import type { Town } from '../../../campaign/week/week';
import { entryOf, list, RUMORS } from '../../../engine/app';
import { choose } from '../../../store/weeks/choices';
import { Choice } from '../../kit/controls/Choice';
import { Dialog } from '../../kit/controls/Dialog';
import { read } from '../../kit/reading';
import { Face, RumorArt } from './Faces';
import type { StageProps } from './Frame';
import { nameOf, rumorTitle, sayWhere } from './words';

type RumorsProps = StageProps & { town: Town };

const holderOf = (town: Town, rumor: string) => {
  const item = itemsOf(town).find((held) => held.rumor === rumor);
  return teamOf(town).find(({ id }) => id === item?.holder);
};

function RumorSheet({ stored, town, rumor, onClose }: RumorsProps & { rumor: string; onClose(): void }) {
  const holder = holderOf(town, rumor);
  const byDay = stored.week.stage === 'day';
  return (
    <Dialog title={rumorTitle(rumor)} className="week-dialog" onClose={onClose}>
      <RumorArt rumor={rumor} />
      <p>
        {entryOf('rumor', rumor)?.summary} <b>{sayWhere(town, rumor)}.</b>{' '}
        {holder && byDay && stored.week.plan.bench.includes(holder.id) && 'It sits out tonight with its holder.'}
      </p>
      {holder && byDay && (
        <Choice
          legend="Hand it on: this is free, and no job"
          options={teamOf(town).map(({ id }) => id)}
          value={holder.id}
          label={(id) => nameOf({ is: id, ...town.units[id] })}
          onChange={(id) => choose(stored, (now) => handOn(now, rumor, id))}
        />
      )}
      <button type="button" className="button" onClick={() => read({ card: { kind: 'rumor', id: rumor } })}>
        Read the card
      </button>
    </Dialog>
  );
}

/** The rumors that this Week has found, those that are gone last. */
export function Rumors({ stored, town }: RumorsProps) {
  const [shown, setShown] = useState<string>();
  const over = stored.week.stage === 'over';
  const isGone = (rumor: string) => !over && town.rumors[rumor] === 'box';
  const found = Object.keys(town.rumors).sort((a, b) => Number(isGone(a)) - Number(isGone(b)));
  const cards = over ? [] : town.hand.flatMap((id) => entryOf('story', id)?.title ?? []);
  return (
    <section>
      <h2 className="caption">
        Rumors found: {found.length} of {RUMORS.size}
      </h2>
      {found.length === 0 && !over && (
        <p className="week-aside">Each “?” on the map hides one. What you reveal by night is yours for the Week.</p>
      )}
      {found.length > 0 && (
        <ul className="week-rumors bare">
          {found.map((rumor) => {
            const holder = holderOf(town, rumor);
            return (
              <li key={rumor} className={isGone(rumor) ? 'is-gone' : undefined}>
                <button type="button" aria-haspopup="dialog" title={rumorTitle(rumor)} onClick={() => setShown(rumor)}>
                  <RumorArt rumor={rumor} />
                  {holder && <Face is={holder.is} />}
                  <span className={over ? undefined : 'unseen'}>{rumorTitle(rumor)}</span>
                  <span className="unseen">: {sayWhere(town, rumor)}</span>
                </button>
              </li>
            );
          })}
        </ul>
      )}
      {cards.length > 0 && <p className="week-aside">Keep cards: {list(cards)}.</p>}
      {shown && <RumorSheet stored={stored} town={town} rumor={shown} onClose={() => setShown(undefined)} />}
    </section>
  );
}
