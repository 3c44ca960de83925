import { lazy, type ReactNode, Suspense, useState } from 'react';
import { type Action, actionKey, type Combat, stakesOf } from '../../../engine/app';
import { useGame } from '../../../store/game';
import { answerOf } from '../../../store/orders';
import type { Fight } from '../../../store/recap';
import type { TableOptions } from '../options';
import type { Prospect } from '../panels/FightPanel';
import type { Situation } from '../situation';
import { Trailing } from '../Trailing';
import { CardOrders } from './CardOrders';
import { Confirm, Refused } from './Confirm';
import { listedOptions } from './listed-options';
import { Narration } from './Narration';
import { PieceOrders } from './PieceOrders';
import { OrderRow } from './parts';
import { Question } from './Question';
import { Quiet } from './Quiet';
import { useDockFocus } from './useDockFocus';
import './dock.css';

const PlaceContents = lazy(() => import('./PlaceContents'));
const FightPanel = lazy(() => import('../panels/FightPanel'));

/** The one thing that the dock shows, most urgent first. `step` changes whenever focus should move to it. */
function contentOf(
  situation: Situation,
  { commentary, coached, closed }: TableOptions,
  onRecap: () => void,
): { step: string; content: ReactNode } {
  const { frame, view, names, orders, piece, preview } = situation;
  const { objection, pending, card, place } = orders;
  if (frame) return { step: 'playing', content: <Narration frame={frame} /> };
  if (closed) return { step: 'closed', content: <p className="dock-text telling">{closed}</p> };
  if (objection) return { step: 'refused', content: <Refused objection={objection} /> };
  if (pending && preview) {
    const wordy = preview.harms.length + preview.warnings.length + preview.notes.length > 0 || names.length > 1;
    const content = (
      <OrderRow piece={piece} brief={wordy}>
        <Confirm action={pending} preview={preview} situation={situation} />
      </OrderRow>
    );
    return { step: `confirm ${actionKey(pending)}`, content };
  }
  if (piece) {
    const content = (
      <OrderRow piece={piece}>
        <PieceOrders piece={piece} situation={situation} />
      </OrderRow>
    );
    return { step: `piece ${piece.id}`, content };
  }
  if (card) return { step: `card ${card.id}`, content: <CardOrders card={card} situation={situation} /> };
  if (place)
    return {
      step: `place ${place}`,
      content: (
        <Suspense>
          <PlaceContents place={place} view={view} />
        </Suspense>
      ),
    };
  if (commentary) return { step: 'commentary', content: commentary };
  if (view.decision) return { step: 'question', content: <Question decision={view.decision} situation={situation} /> };
  return { step: 'quiet', content: <Quiet situation={situation} coached={coached} onRecap={onRecap} /> };
}

/** The fights that the dock's content is about: one under way, or one for each unit that could make it. */
function fightsOf(
  { state, view, orders, preview, nextMove }: Situation,
  step: string,
  shown: Fight | null,
): Prospect[] {
  const { decision, pieces } = view;
  const ahead = (combat: Combat, fate: Prospect['fate']): Prospect => ({
    combat,
    pieces,
    dice: null,
    result: null,
    fate,
  });
  const after = (action: Action, champion?: string) => () => stakesOf(state, action, champion).fate;
  if (step === 'playing') return shown ? [shown] : [];
  if (step === 'question' && decision) {
    const { combat, dice, options } = decision;
    if (combat && dice) return [{ combat, pieces, dice, result: null }];
    if (combat) return [ahead(combat, options.filter(({ id }) => id === 'pass').map((it) => after(answerOf(it)))[0])];
    // Answers that are picked on the board must stay in sight.
    if (listedOptions(decision).length > 0) return [];
    return options.flatMap((option) => (option.combat ? ahead(option.combat, after(answerOf(option))) : []));
  }
  if (step.startsWith('piece') && nextMove?.combat) return [ahead(nextMove.combat, () => nextMove.fate)];
  const { pending } = orders;
  if (!pending || !preview) return [];
  const oneFighter = preview.combats.every(({ fighter }) => fighter === preview.combats[0]?.fighter);
  const championOf = ({ fighter, foes }: Combat) => (oneFighter ? foes[0] : (fighter ?? undefined));
  return preview.combats.map((combat, index) =>
    ahead(combat, after(pending, index > 0 ? championOf(combat) : undefined)),
  );
}

export function Dock({ situation, options }: { situation: Situation; options: TableOptions }) {
  const recap = useGame((game) => game.recap);
  const [reviewed, setReviewed] = useState<Fight | null>(null);
  const { step, content } = contentOf(situation, options, () => setReviewed(recap.fight));
  const reviewing = step === 'quiet' && reviewed !== null && reviewed === recap.fight;
  const fights = reviewing ? [reviewed] : fightsOf(situation, step, recap.fighting ? recap.fight : null);

  const focus = useDockFocus(step, situation.orders.tray, situation.state);

  return (
    <section {...focus} className="dock" aria-label="Orders" tabIndex={-1} data-step={step.split(' ')[0]}>
      {content}
      <Trailing>
        <Suspense>
          {fights.length > 0 && (
            <FightPanel
              fights={fights}
              options={step === 'question' ? situation.view.decision?.options : undefined}
              playing={step === 'playing'}
              onClose={reviewing ? () => setReviewed(null) : undefined}
            />
          )}
        </Suspense>
      </Trailing>
    </section>
  );
}
