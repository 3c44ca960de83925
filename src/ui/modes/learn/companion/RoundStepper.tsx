import { useRef } from 'react';
import { must, type Recipe } from '../../../../engine/app';
import { stepsOf } from '../../../../learn/companion/round';
import { Choice } from '../../../kit/controls/Choice';
import { PageLink } from '../../rulebook/PageLink';
import { Quotes } from './Quotes';
import { useCompanion } from './useCompanion';

export function RoundStepper({ recipe }: { recipe: Recipe }) {
  const { round, step } = useCompanion();
  const top = useRef<HTMLDivElement>(null);
  const steps = stepsOf(recipe);
  const at = step < steps.length ? step : 0;
  const { name, todo, triggers, lookUp } = must(steps[at], 'a step');
  const isFirst = round === 1 && at === 0;

  function goOn(by: number) {
    const passed = Math.max(0, (round - 1) * steps.length + at + by);
    useCompanion.setState({ round: Math.floor(passed / steps.length) + 1, step: passed % steps.length });
    top.current?.scrollIntoView({ block: 'start' });
  }

  return (
    <div className="round-steps" ref={top}>
      <Choice
        legend="Phase"
        options={steps.map((_, index) => index)}
        value={at}
        label={(index) => steps[index]?.name}
        onChange={(step) => useCompanion.setState({ step })}
      />
      <div className="leaves">
        <section className="sheet">
          <h2 aria-live="polite" aria-atomic="true">
            Round {round}: {name}
          </h2>
          <Quotes quotes={todo} ordered />
        </section>
        {triggers.length > 0 && (
          <section className="sheet triggers">
            <h2>Easy to forget</h2>
            <Quotes quotes={triggers} />
          </section>
        )}
      </div>
      {lookUp.length > 0 && (
        <nav className="look-up" aria-label="Rules for this phase">
          {lookUp.map(({ id, title }) => (
            <PageLink key={id} to={id} className="button">
              {title}
            </PageLink>
          ))}
        </nav>
      )}
      <div className="step-bar">
        <button
          type="button"
          className={isFirst ? 'button refused' : 'button'}
          aria-disabled={isFirst}
          onClick={() => goOn(-1)}
        >
          Previous
        </button>
        <button type="button" className="button primary" onClick={() => goOn(1)}>
          Next: {steps[at + 1]?.name ?? `round ${round + 1}`}
        </button>
      </div>
    </div>
  );
}
