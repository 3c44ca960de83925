import type { ReactNode } from 'react';
import { type Entry, entryOf, type Piece, placeName } from '../../../engine/app';
import { termsIn } from '../../../learn/rulebook/glossary';
import { inFull } from '../../../learn/rulebook/in-full';
import { useGame } from '../../../store/game';
import CardArt from '../../kit/art/CardArt';
import EventScene from '../../kit/art/EventScene';
import { portraitOf } from '../../kit/art/gallery';
import { Icon } from '../../kit/art/Icon';
import Portrait from '../../kit/art/Portrait';
import { Dialog } from '../../kit/controls/Dialog';
import { PieceFace } from '../../kit/pieces/PieceFace';
import { read, type Subject } from '../../kit/reading';
import { TermList } from './TermSheet';
import '../../table/panels/sheets.css';

function factsOf(piece: Piece): [string, string][] {
  const facts: [string, string][] = [['Where', placeName(piece.at)]];
  if (piece.strength !== null) {
    facts.push(
      ['Strength now', `${piece.strength}`],
      ['Hits taken', `${piece.hits} of ${piece.hitsPerSide[0] + piece.hitsPerSide[1]}`],
    );
  }
  if (piece.status.length > 0) facts.push(['Now', piece.status.join(', ')]);
  return facts;
}

/** All that is printed on a card, unit or rumor; for a piece, also its state and what it carries. */
export function EntryText({ entry, piece, lead }: { entry: Entry; piece?: Piece; lead?: ReactNode }) {
  const added = [
    ...entry.traits.map((id) => entryOf('trait', id)),
    ...(piece?.markers ?? []).map((id) => entryOf('marker', id)),
    ...(piece?.rumors ?? []).map((id) => entryOf('rumor', id)),
  ].flatMap((other) => (other ? inFull(other) : []));
  const drawn = entry.kind === 'unit' && portraitOf(entry.id);
  const powers = [
    ...entry.abilities.map(({ title, kind, text }) => ({ title, text, label: kind.replaceAll('-', ' ') })),
    ...added,
  ];
  return (
    <>
      {entry.kind === 'event' && <EventScene id={entry.id} />}
      {entry.kind === 'rumor' && <CardArt card={entry} />}
      <div className="reader-facts">
        {drawn && <Portrait of={{ is: entry.id, icon: entry.icon ?? '' }} />}
        {piece ? <PieceFace piece={piece} size={64} /> : !drawn && entry.icon && <Icon name={entry.icon} size={56} />}
        <dl>
          {[['Kind', entry.label], ...entry.facts, ...(piece ? factsOf(piece) : [])].map(([name, value]) => (
            <div key={name}>
              <dt className="caption">{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      {entry.text && (
        <p>
          {lead}
          {entry.text}
        </p>
      )}
      {powers.map(({ title, label, text }) => (
        <div key={title} className="power">
          <h3>
            {title} <span className="caption">{label}</span>
          </h3>
          <p>{text}</p>
        </div>
      ))}
      {entry.ruling && (
        <p className="ruling">
          <b>Our ruling:</b> {entry.ruling}
        </p>
      )}
    </>
  );
}

function CardTerms({ entry: { text, facts, abilities } }: { entry: Entry }) {
  const terms = termsIn([text, ...facts.flat(), ...abilities.map((ability) => ability.text)].join(' '));
  if (terms.length === 0) return null;
  return (
    <details className="card-terms">
      <summary>What these words mean</summary>
      <TermList terms={terms} />
    </details>
  );
}

interface ReaderProps {
  subject: Extract<Subject, { card: unknown } | { piece: unknown }>;
  /** The names of the facts that the children tell instead. */
  told?: string[];
  children?: ReactNode;
}

export default function Reader({ subject, told = [], children }: ReaderProps) {
  const brief = 'card' in subject ? entryOf(subject.card.kind, subject.card.id) : entryOf('unit', subject.piece.is);
  const entry = brief && inFull(brief);
  const changed = useGame(({ view }) => entry && view?.summaries[entry.id]);
  return (
    entry && (
      <Dialog title={entry.title} className="paper" onClose={() => read(null)}>
        <EntryText
          entry={{ ...entry, facts: entry.facts.filter(([name]) => !told.includes(name)) }}
          piece={'piece' in subject ? subject.piece : undefined}
        />
        {changed && (
          <p className="ruling">
            <b>In this game:</b> {changed}
          </p>
        )}
        {children}
        <CardTerms entry={entry} />
      </Dialog>
    )
  );
}
