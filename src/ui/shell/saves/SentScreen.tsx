import { useEffect, useState } from 'react';
import { count } from '../../../engine/app';
import { type Arrival, arrivalOf, takeIn } from '../../../store/links/arrival';
import { readSentGame, type Sent } from '../../../store/links/sent-game';
import { saveOf } from '../../../store/saves';
import { titleOf } from '../../../store/saves/title';
import { BigButton } from '../../kit/controls/BigButton';
import { Page } from '../../kit/controls/Page';
import { go, href, type ScreenProps } from '../../kit/navigation';
import '../../modes/common/saves.css';

const ABOUT: Record<Arrival['kind'], string> = {
  new: 'It opens where its sender left it, and plays back the last round.',
  here: 'This browser already has every move of this link. The game opens as it stands here.',
  later: 'This game is already here. The link carries it on, and plays back the last round.',
  beside: 'This game went another way here. That one stays, and the link’s is put beside it.',
};

function warningsOf({ dropped, foreseen, spoils }: Arrival) {
  return [
    dropped > 0 && `It takes back ${count(dropped, 'move')} made here since the last roll or reveal.`,
    foreseen && 'This browser has seen other cards and dice of this deal, so the game will be marked as rewound.',
    spoils.length > 0 &&
      `It shows cards and dice that lie ahead in ${spoils.map((session) => titleOf(saveOf(session))).join(' and ')}, which will be marked as rewound.`,
  ].filter((warning) => warning !== false);
}

const isAlike = (one: Arrival, other: Arrival) =>
  one.kind === other.kind && `${warningsOf(one)}` === `${warningsOf(other)}`;

function Offer({ sent, first }: { sent: Sent; first: Arrival }) {
  const [arrival, setArrival] = useState(first);
  const [opening, setOpening] = useState(false);
  async function open() {
    setOpening(true);
    // Another tab may have played since, and no game is marked without a warning.
    const now = await arrivalOf(sent);
    setArrival(now);
    if (!isAlike(now, arrival)) return setOpening(false);
    takeIn(now, sent.name);
    go('game');
  }
  const { names, rewound } = arrival.session;
  return (
    <div className="sheet invitation">
      <header>
        <h2 dir="auto" className="wraps">
          {titleOf({ ...sent, session: arrival.session })}
        </h2>
        <p dir="auto" className="aside wraps">
          {names.length > 1 ? names.join(', ') : 'Solo'}
          {rewound && !arrival.foreseen && ' · Rewound'}
        </p>
      </header>
      <p>{ABOUT[arrival.kind]}</p>
      {warningsOf(arrival).map((warning) => (
        <p key={warning} role="alert" className="lost wraps">
          {warning}
        </p>
      ))}
      <BigButton label="Open game" tone="primary" disabled={opening} onClick={open} />
    </div>
  );
}

async function read(link: string) {
  const sent = await readSentGame(link);
  return { link, reading: 'problem' in sent ? sent : { sent, first: await arrivalOf(sent) } };
}

/** A game that came by link. Nothing of its course is shown, and nothing stored, until it is opened. */
export default function SentScreen({ rest }: ScreenProps) {
  const [found, setFound] = useState<Awaited<ReturnType<typeof read>>>();
  useEffect(() => {
    let wanted = true;
    void read(rest).then((result) => wanted && setFound(result));
    return () => {
      wanted = false;
    };
  }, [rest]);
  const reading = found?.link === rest && found.reading;
  return (
    <Page title="A game for you">
      {reading &&
        ('sent' in reading ? (
          <Offer {...reading} />
        ) : (
          <div className="sheet empty">
            <p role="alert" className="wraps">
              This link leads to no game. {reading.problem}
            </p>
            <p>Ask its sender for a new link, or for the game as a file.</p>
            <a className="button primary" href={href('saves')}>
              Saved games
            </a>
          </div>
        ))}
    </Page>
  );
}
