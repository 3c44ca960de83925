import { useState } from 'react';
import { useGame } from '../../../store/game';
import { GoalSheet } from '../../table/goals/GoalSheet';

/** For the menu of a game with goals of its own. */
export function BriefingButton({ title, story }: { title?: string | undefined; story?: string | undefined }) {
  const view = useGame((game) => game.view);
  const [open, setOpen] = useState(false);
  if (!view) return null;
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        Briefing
      </button>
      {open && (
        <GoalSheet
          title={title ? `Briefing: ${title}` : 'Briefing'}
          story={story}
          view={view}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
