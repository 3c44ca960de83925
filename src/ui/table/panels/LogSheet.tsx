import { useEffect, useRef, useState } from 'react';
import { phaseTitle } from '../../../engine/app';
import { useGame } from '../../../store/game';
import { groupLog, isNote, type LogLine } from '../../../store/log';
import { light } from '../../../store/orders';
import { Dialog } from '../../kit/controls/Dialog';
import { RuleLink } from '../../kit/controls/RuleLink';
import { read } from '../../kit/reading';
import { Sentence } from '../Sentence';
import './sheets.css';

/** Where the reader left a game's log. At its end there is no `top`, so that the next look shows what is new. */
let left: { game?: string; open: number[]; lastRound: number; top?: number } | undefined;

/** The whole log, beside the board, so that a line can light its spaces. */
export default function LogSheet({ log, onClose }: { log: LogLine[]; onClose(): void }) {
  const rounds = groupLog(log);
  const [picked, setPicked] = useState<number>();
  const game = useGame(({ session }) => session?.id);
  const [place] = useState(left?.game === game ? left : undefined);
  const fresh = rounds.slice(-2).flatMap(({ round }) => (round > (place?.lastRound ?? 0) ? round : []));
  const [open, setOpen] = useState([...(place?.open ?? []), ...fresh]);
  const lastRound = rounds.at(-1)?.round ?? 0;
  const opening = log.find((line) => line.round === 0 && isNote(line));
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const body = end.current?.parentElement;
    if (body) body.scrollTop = place?.top ?? body.scrollHeight;
    return () => light([]);
  }, [place]);
  useEffect(() => {
    const body = end.current?.parentElement;
    if (!body) return;
    const keep = () => {
      const atEnd = body.scrollHeight - body.scrollTop - body.clientHeight < 2;
      left = { game, open, lastRound, top: atEnd ? undefined : body.scrollTop };
    };
    keep();
    body.addEventListener('scroll', keep);
    return () => body.removeEventListener('scroll', keep);
  }, [game, open, lastRound]);

  function show({ index, spaces, card }: LogLine & { index: number }) {
    setPicked(index);
    light(spaces);
    if (card) read({ card });
  }

  return (
    <Dialog title="Dispatches" className="log" onClose={onClose}>
      {rounds.map(({ round, phases }) => {
        const shown = open.includes(round);
        return (
          <div key={round}>
            <h3>
              <button
                type="button"
                aria-expanded={shown}
                onClick={() => setOpen(shown ? open.filter((other) => other !== round) : [...open, round])}
              >
                {round === 0 ? 'Setup' : `Round ${round}`}
              </button>
            </h3>
            {round === 0 && !shown && opening && <p className="line">{opening.text}</p>}
            {shown &&
              phases.map(({ phase, lines }) => (
                <div key={lines[0]?.index}>
                  <h4 className="caption">{phaseTitle(phase)}</h4>
                  <ol className="bare">
                    {lines.map((line) => (
                      <li key={line.index}>
                        <button
                          type="button"
                          className={line.card ? 'line has-card' : 'line'}
                          aria-pressed={line.index === picked}
                          onClick={() => show(line)}
                        >
                          <Sentence text={line.text} mentions={line.mentions} />
                        </button>
                        <RuleLink rule={line.rule} />
                      </li>
                    ))}
                  </ol>
                </div>
              ))}
          </div>
        );
      })}
      <div ref={end} />
    </Dialog>
  );
}
