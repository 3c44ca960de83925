import { useEffect, useRef, useState } from 'react';
import { phaseTitle } from '../../engine/app';
import { groupLog, isNote, type LogLine } from '../../store/log';
import { light } from '../../store/orders';
import { read } from '../../store/reading';
import { Dialog } from '../controls/Dialog';
import { RuleLink } from '../controls/RuleLink';
import { Sentence } from '../controls/Sentence';
import './sheets.css';

/** The whole log, beside the board, so that a line can light its spaces. */
export default function LogSheet({ log, onClose }: { log: LogLine[]; onClose(): void }) {
  const rounds = groupLog(log);
  const [picked, setPicked] = useState<number>();
  const [open, setOpen] = useState(rounds.slice(-2).flatMap(({ round }) => round || []));
  const opening = log.find((line) => line.round === 0 && isNote(line));
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    end.current?.scrollIntoView();
    return () => light([]);
  }, []);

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
