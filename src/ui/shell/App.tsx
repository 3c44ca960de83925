import { lazy, Suspense } from 'react';
import { href } from '../kit/navigation';
import { type Subject, useReading } from '../kit/reading';
import { useAddress } from '../modes/common/useAddress';
import { ROUTES } from './routes';

const EventSheet = lazy(() => import('../modes/rulebook/EventSheet'));
const Reader = lazy(() => import('../modes/rulebook/Reader'));
const RuleSheet = lazy(() => import('../modes/rulebook/RuleSheet'));
const TermSheet = lazy(() => import('../modes/rulebook/TermSheet'));

function Sheet({ subject }: { subject: Subject }) {
  if ('rule' in subject) return <RuleSheet {...subject} />;
  if ('event' in subject) return <EventSheet {...subject} />;
  return 'topic' in subject ? <TermSheet topic={subject.topic} /> : <Reader subject={subject} />;
}

function Nowhere() {
  return (
    <main className="notice">
      <h1>Nothing out here</h1>
      <p>The game has no page at this address.</p>
      <a className="button primary" href={href('')}>
        Back to town
      </a>
    </main>
  );
}

export function App() {
  const { name, rest } = useAddress();
  const Screen = ROUTES.find((route) => route.name === name)?.Screen ?? Nowhere;
  const subject = useReading((reading) => reading.subject);
  return (
    <>
      <Suspense fallback={<p className="notice loading">Loading…</p>}>
        <Screen rest={rest} />
      </Suspense>
      <Suspense>{subject && <Sheet subject={subject} />}</Suspense>
    </>
  );
}
