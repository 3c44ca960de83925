import { useState } from 'react';
import { createPortal } from 'react-dom';
import { Dialog } from '../../kit/controls/Dialog';
import { RuleLink } from '../../kit/controls/RuleLink';
import { GoalList, type GoalListProps } from './GoalList';
import '../panels/sheets.css';

interface GoalSheetProps extends GoalListProps {
  title: string;
  story?: string | undefined;
  onClose(): void;
}

/** Every goal, explained. It lies outside whatever opened it, whose styles and zoom it must not take on. */
export function GoalSheet({ title, story, onClose, ...list }: GoalSheetProps) {
  const kept = list.view.goals.filter(({ stake }) => stake === 'kept');
  return createPortal(
    <Dialog title={title} className="goal-sheet" onClose={onClose}>
      {story && (
        <p className="wraps" dir="auto">
          {story}
        </p>
      )}
      <GoalList {...list} explained />
      <p>
        <b>As in every game, all night:</b> {kept.map((goal) => `${goal.title}.`).join(' ')}
      </p>
      <div className="sheet-buttons">
        <RuleLink rule="end.win" className="button">
          How you win
        </RuleLink>
        <RuleLink rule="end.lose" className="button">
          How you lose
        </RuleLink>
      </div>
    </Dialog>,
    document.body,
  );
}

/** The goals in short. A tap on any of them explains them. */
export function TappableGoals(list: GoalListProps) {
  const [open, setOpen] = useState(false);
  return (
    <div className="tappable-goals">
      <GoalList {...list} />
      <button
        type="button"
        className="cover explain"
        aria-label="Explain what the Night asks"
        onClick={() => setOpen(true)}
      />
      {open && <GoalSheet {...list} title="What the Night asks" onClose={() => setOpen(false)} />}
    </div>
  );
}
