import { useState } from 'react';
import { useGame } from '../../../store/game';
import { nightOf } from '../../../store/nights';
import { GoalSheet } from '../../table/goals/GoalSheet';

/** For the menu of a game with goals of its own. */
export default function BriefingButton() {
  const session = useGame((game) => game.session);
  const view = useGame((game) => game.view);
  const [open, setOpen] = useState(false);
  if (!session || !view) return null;
  const night = nightOf(session.state);
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        Briefing
      </button>
      {open && (
        <GoalSheet
          title={night ? `Briefing: ${night.title}` : 'Briefing'}
          story={(night ?? session.endings)?.briefing}
          view={view}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
