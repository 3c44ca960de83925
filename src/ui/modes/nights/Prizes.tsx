import { type ReactNode, useState } from 'react';
import { keepRumor, useCampaign } from '../../../store/campaign';
import { Choice } from '../../kit/controls/Choice';
import { Dialog } from '../../kit/controls/Dialog';
import { RumorFace } from './RumorFace';

interface PlatesProps {
  legend: string;
  rumors: string[];
  chosen: string | undefined;
  onChoose(rumor: string): void;
}

function Plates({ legend, rumors, chosen, onChoose }: PlatesProps) {
  return (
    <div className="prizes">
      <Choice
        legend={legend}
        options={rumors}
        value={chosen ?? ''}
        label={(rumor) => <RumorFace rumor={rumor} />}
        onChange={onChoose}
      />
    </div>
  );
}

/**
 * The choice between the rumors won and the one kept before. A lone rumor needs none.
 * `leave` goes on once the choice is made, and asks for it first if it is not.
 */
export function usePrizes(won: string[]): { prizes: ReactNode; leave(go: () => void): void } {
  const [before] = useState(() => useCampaign.getState().kept);
  const [picked, setPicked] = useState<string>();
  const [waiting, setWaiting] = useState<{ go(): void }>();
  const rumors = won.length > 0 && before && !won.includes(before) ? [...won, before] : won;
  const chosen = rumors.length === 1 ? rumors[0] : picked;
  function choose(rumor: string) {
    keepRumor(rumor);
    setPicked(rumor);
    setWaiting(undefined);
    waiting?.go();
  }
  const legend = rumors.length === 1 ? 'Kept for another Night' : 'Keep one rumor for another Night';
  const prizes = rumors.length > 0 && (
    <>
      <Plates legend={legend} rumors={rumors} chosen={chosen} onChoose={choose} />
      {waiting && (
        <Dialog title="Which rumor do you keep?" onClose={() => setWaiting(undefined)}>
          <Plates legend="Only one can come along" rumors={rumors} chosen={undefined} onChoose={choose} />
        </Dialog>
      )}
    </>
  );
  return { prizes, leave: (go) => (rumors.length > 0 && !chosen ? setWaiting({ go }) : go()) };
}
