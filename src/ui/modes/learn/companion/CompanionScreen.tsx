import { useMemo, useRef } from 'react';
import { recipeOf } from '../../../../engine/app';
import { playable } from '../../../../learn/companion/box';
import { quotesFor, SKIPPED } from '../../../../learn/companion/quotes';
import { Choice } from '../../../kit/controls/Choice';
import { Page } from '../../../kit/controls/Page';
import { read } from '../../../kit/reading';
import { TurnInPlace } from '../../rulebook/PageLink';
import { BoxPicker } from './BoxPicker';
import { Calculator } from './Calculator';
import { Quotes } from './Quotes';
import { RoundStepper } from './RoundStepper';
import { SetupSheet } from './SetupSheet';
import { TOOLS, useCompanion } from './useCompanion';
import '../../rulebook/rulebook.css';
import './companion.css';

const openRule = (rule: string) => read({ rule });

/** Beside the real box: for a game that is played with cardboard. */
export default function CompanionScreen() {
  const { tool, level, length, modules } = useCompanion();
  const box = useMemo(() => playable({ level, length, modules }), [level, length, modules]);
  const recipe = useMemo(() => recipeOf(box), [box]);
  const skipped = quotesFor(recipe, SKIPPED);
  const tools = useRef<HTMLElement>(null);

  function startPlaying() {
    useCompanion.setState({ tool: 'Round', round: 1, step: 0 });
    tools.current?.focus();
  }

  return (
    <Page title="Beside the box" className="companion" back="learn">
      <TurnInPlace value={openRule}>
        <BoxPicker box={box} />
        <section className="companion-tools" ref={tools} tabIndex={-1} aria-label="Tools">
          <Choice
            legend="Tool"
            options={TOOLS}
            value={tool}
            label={(name) => name}
            onChange={(tool) => useCompanion.setState({ tool })}
          />
        </section>
        {/* Only hidden, so that a fight is still there after a look at the round. */}
        <div hidden={tool !== 'Fight'}>
          <Calculator box={box} recipe={recipe} />
        </div>
        {tool !== 'Fight' && skipped.length > 0 && (
          <div className="sheet">
            <Quotes quotes={skipped} />
          </div>
        )}
        {tool === 'Round' && <RoundStepper recipe={recipe} />}
        {tool === 'Setup' && <SetupSheet recipe={recipe} onStart={startPlaying} />}
      </TurnInPlace>
    </Page>
  );
}
