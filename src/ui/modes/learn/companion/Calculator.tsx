import { useMemo, useState } from 'react';
import { type Recipe, STANCES, type Stance } from '../../../../engine/app';
import type { Box } from '../../../../learn/companion/box';
import {
  calculatorFor,
  type Factor,
  FIRST_QUESTION,
  GROUNDS,
  type Question,
} from '../../../../learn/companion/calculator';
import { quotesFor } from '../../../../learn/companion/quotes';
import { Choice, Switch } from '../../../kit/controls/Choice';
import { Counter } from './Counter';
import { Quotes } from './Quotes';
import { Verdict } from './Verdict';

const STANCE_NAMES: Record<Stance, string> = { defend: 'Zeds attack', attack: 'You attack', shoot: 'Gunfire' };
const MOST_STRENGTH = 40;
const MOST_SHIFTS = 6;

export function Calculator({ box, recipe }: { box: Box; recipe: Recipe }) {
  const [question, setQuestion] = useState(FIRST_QUESTION);
  const { stance, on } = question;
  const { factors, groundCounts, answer } = useMemo(() => calculatorFor(box, stance), [box, stance]);
  const change = (fields: Partial<Question>) => setQuestion({ ...question, ...fields });
  const counter = (label: string, key: 'strength' | 'foeStrength' | 'otherShifts', least: number, most: number) => (
    <Counter
      label={label}
      value={question[key]}
      least={least}
      most={most}
      onChange={(value) => change({ [key]: value })}
    />
  );
  const switches = (group: Factor['group']) =>
    factors
      .filter((factor) => factor.group === group)
      .map(({ id, title, note }) => (
        <Switch
          key={id}
          label={title}
          note={note}
          on={on.includes(id)}
          onChange={(wanted) => change({ on: wanted ? [...on, id] : on.filter((other) => other !== id) })}
        />
      ));
  return (
    <div className="calculator">
      <div className="sheet">
        <Choice
          legend="What happens"
          options={STANCES}
          value={stance}
          label={(option) => STANCE_NAMES[option]}
          onChange={(stance) => change({ stance })}
        />
        <div className="pair">
          {counter('Your Strength', 'strength', 1, MOST_STRENGTH)}
          {stance !== 'shoot' && counter('Zeds’ Strength', 'foeStrength', 1, MOST_STRENGTH)}
        </div>
        {groundCounts && (
          <>
            <Choice
              legend="Space"
              options={Object.keys(GROUNDS)}
              value={question.ground}
              label={(ground) => GROUNDS[ground]}
              onChange={(ground) => change({ ground })}
            />
            <div className="pair">{switches('space')}</div>
          </>
        )}
        <div className="pair">
          {counter('Other shifts', 'otherShifts', -MOST_SHIFTS, MOST_SHIFTS)}
          <p className="aside">From a unit’s ability or a card. Plus is in your favour.</p>
        </div>
        <p className="aside">
          Trains and rumors follow the expansion’s rulebook. The tables, Terrain, markers and Super Weapon are our
          reconstruction of the base game: where your box differs, it is right.
        </p>
        <fieldset>
          <legend className="caption">Items and markers</legend>
          {switches('item')}
        </fieldset>
        {stance === 'shoot' && <Quotes quotes={quotesFor(recipe, [{ id: 'rumor/code-black', needs: 'rumors' }])} />}
      </div>
      <Verdict bout={answer(question)} />
    </div>
  );
}
