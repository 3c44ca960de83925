import { type FormEvent, lazy, Suspense, useState } from 'react';
import { levelTitle } from '../../../engine/app';
import { startGame } from '../../../store/game';
import { BigButton } from '../../kit/controls/BigButton';
import { Page } from '../../kit/controls/Page';
import { capital } from '../../kit/controls/words';
import { go } from '../../kit/navigation';
import { Difficulty } from './Difficulty';
import { PLANS, planOf, withPlan } from './plans';
import { BLANK, LARGEST_SEED, seedOf, setupOf, useForm } from './setup-form';
import './setup.css';

const MoreOptions = lazy(() => import('./MoreOptions'));

export default function SetupScreen() {
  const { form, change, putAway } = useForm();
  const { level, length, names } = form;
  const plan = planOf(form);
  // Options that were chosen before are not hidden on the way back.
  const [unfolded, setUnfolded] = useState(
    () => !plan || JSON.stringify(withPlan(BLANK, plan)) !== JSON.stringify(form),
  );
  const [tried, setTried] = useState(false);
  const badSeed = tried && seedOf(form.seed) === null;

  function start(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    const seed = seedOf(form.seed);
    if (seed === null) return;
    startGame(setupOf(form, seed), names);
    putAway();
    go('game');
  }

  return (
    <Page title="New game">
      <form className="setup" onSubmit={start}>
        <fieldset className="plans" aria-label="Kind of game">
          {PLANS.map(({ id, title, picture, note }) => (
            <label key={id} className="plate">
              <input type="radio" name="plan" checked={id === plan} onChange={() => change(withPlan(form, id))} />
              <img src={picture} alt="" />
              <span className="stencil">{title}</span> <small>{note}</small>
            </label>
          ))}
        </fieldset>
        <button
          type="button"
          className="button more-options"
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          More options <small>Players, level, expansions, Heroes, seed</small>
        </button>
        <Suspense>{unfolded && <MoreOptions form={form} badSeed={badSeed} change={change} />}</Suspense>
        <div className="sheet launch">
          <div className="outlook">
            <p role="alert">{badSeed && `The seed must be a whole number from 0 to ${LARGEST_SEED}, or empty.`}</p>
            {!badSeed && <Difficulty form={form} />}
          </div>
          <BigButton type="submit" label="Start game" note={`${levelTitle(level)} · ${capital(length)}`} />
        </div>
      </form>
    </Page>
  );
}
