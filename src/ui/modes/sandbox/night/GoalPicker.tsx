import { useMemo, useState } from 'react';
import { type Aim, type AimKind, aimMenu, type GameState, sayWhen, type View } from '../../../../engine/app';
import { setAim } from '../../../../store/sandbox/night';
import { edit } from '../../../../store/sandbox/sandbox';
import { Group, Pick, Picker, Pile } from '../controls';

const MOST_SIDE_GOALS = 2;

const numbered = (options: { title: string; where?: string }[]) =>
  options.map(({ title, where }, index) => ({ id: `${index}`, title, summary: where }));

/** First the kind of goal, then its number, unit or space. */
function PickAim({ label, menu, onPick }: { label: string; menu: AimKind[]; onPick(aim: Aim): void }) {
  const [kind, setKind] = useState<AimKind>();
  const take = (option?: { aim: Aim }) => option && onPick(option.aim);
  function open(next?: AimKind) {
    if (next?.options.length === 1) take(next.options[0]);
    else setKind(next);
  }
  return (
    <>
      <Pick label={label} title={label} options={numbered(menu)} onPick={(index) => open(menu[Number(index)])} />
      {kind && (
        <Picker
          title={kind.title}
          options={numbered(kind.options)}
          onPick={(index) => take(kind.options[Number(index)])}
          onClose={() => setKind(undefined)}
        />
      )}
    </>
  );
}

const titlesOf = ({ goals }: View, stake: 'won' | 'side') =>
  goals.flatMap((goal) => (goal.stake === stake && goal.terms ? `${goal.title} (${sayWhen(goal.terms)})` : []));

export function GoalPicker({ state, view }: { state: GameState; view: View }) {
  const menu = useMemo(() => aimMenu(state), [state]);
  const goals = state.world.mission?.goals ?? [];
  const sides = titlesOf(view, 'side');
  const set = (list: 'goals' | 'sideGoals', index: number, aim: Aim | null) =>
    edit((draft) => setAim(draft, list, index, aim));
  // Without a goal of its own, a Night is about reaching dawn.
  const remove = (index: number) => set('goals', index, goals.length > 1 ? null : { is: 'dawn' });
  const replace = (aim: Aim) => edit(({ mission }) => Object.assign(mission ?? {}, { goals: [aim] }));
  return (
    <>
      <Group title="Goal">
        <Pile names={titlesOf(view, 'won')} onRemove={remove} />
        <PickAim label="Change the goal" menu={menu} onPick={replace} />
        {goals.every(({ is }) => is !== 'dawn') && (
          <button type="button" className="button" onClick={() => set('goals', goals.length, { is: 'dawn' })}>
            And reach dawn
          </button>
        )}
      </Group>
      <Group title="Side goals">
        <Pile names={sides} onRemove={(index) => set('sideGoals', index, null)} />
        {sides.length < MOST_SIDE_GOALS && (
          <PickAim label="Add a side goal" menu={menu} onPick={(aim) => set('sideGoals', sides.length, aim)} />
        )}
      </Group>
    </>
  );
}
