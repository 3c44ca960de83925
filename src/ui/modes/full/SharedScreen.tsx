import { useMemo } from 'react';
import { readLink } from '../../../store/saves/link';
import { Page } from '../../kit/controls/Page';
import { href, type ScreenProps } from '../../kit/navigation';
import { Invitation } from './Invitation';

export default function SharedScreen({ rest }: ScreenProps) {
  const reading = useMemo(() => readLink(rest), [rest]);
  return (
    <Page title="Shared game">
      {reading.ok ? (
        <Invitation setup={reading.setup}>
          <header>
            <h2>Can you hold the town?</h2>
            <p className="aside">Whoever opens this link gets the same Heroes, the same cards and the same dice.</p>
          </header>
        </Invitation>
      ) : (
        <div className="sheet empty">
          <p role="alert" className="wraps">
            This link leads to no game. {reading.problem}
          </p>
          <a className="button primary" href={href('new')}>
            New game
          </a>
        </div>
      )}
    </Page>
  );
}
