import {
  actionKey,
  type CardRef,
  combatTable,
  type DecisionView,
  entryOf,
  type OptionView,
  type View,
} from '../../../engine';
import { answerOf, commit, propose } from '../../../store/orders';
import { read } from '../../../store/reading';
import { setQuiet, useSettings } from '../../../store/settings';
import { Icon } from '../../art/Icon';
import { Switch } from '../../controls/Choice';
import { Dice } from '../../controls/Dice';
import { RuleLink } from '../../controls/RuleLink';
import { percent } from '../../controls/words';
import type { Situation } from '../situation';
import { Chip } from './parts';

function ReadCard({ card, title }: { card: CardRef; title: string }) {
  return (
    <button type="button" className="button read" aria-label={`Read ${title}`} onClick={() => read({ card })}>
      <Icon name="magnifying-glass" size={18} />
    </button>
  );
}

function Option({ option, view }: { option: OptionView; view: View }) {
  const { label, detail, card, combat, dice, unit } = option;
  const entry = card && entryOf(card.kind, card.id);
  const odds =
    combat && !dice && `${percent(combatTable(combat).success)} to ${combat.kind === 'gunfire' ? 'hit' : 'win'}`;
  return (
    <div className="option">
      <Chip
        piece={view.pieces.find(({ id }) => id === unit)}
        label={label}
        note={[odds, detail].filter(Boolean).join(' · ')}
        data-option={option.id}
        // A choice that leads to a fight shows its table first.
        onClick={() => (odds ? propose : commit)(answerOf(option))}
      >
        {dice ? <Dice dice={dice} size={24} /> : !unit && entry?.icon && <Icon name={entry.icon} size={26} />}
      </Chip>
      {card && entry && <ReadCard card={card} title={entry.title} />}
    </div>
  );
}

export function Question({ decision, situation: { view, offers } }: { decision: DecisionView; situation: Situation }) {
  const { prompt, rule, options, dice, routine } = decision;
  const quiet = useSettings((settings) => settings.quiet);
  // Options that stand on the board stay in one row, so that the dock does not cover them.
  const onBoard = options.some(({ unit, space }) => unit || space);
  return (
    <div className="dock-row question">
      {dice && <Dice dice={dice} size={44} />}
      <div className="asking">
        <p className="telling" id="prompt" tabIndex={-1} data-lead>
          {prompt}
        </p>
        <fieldset className={onBoard ? 'options in-a-row' : 'options'} aria-labelledby="prompt">
          {options.map((option) => (
            <Option key={option.id} option={option} view={view} />
          ))}
          {offers.map(
            ({ action, label, icon, refusal }) =>
              !refusal && (
                <Chip
                  key={actionKey(action)}
                  label={label}
                  note="At any time"
                  className="any-time"
                  data-action={actionKey(action)}
                  onClick={() => propose(action)}
                >
                  <Icon name={icon} size={24} />
                </Chip>
              ),
          )}
        </fieldset>
      </div>
      {routine && (
        <Switch
          label="Only ask when it matters"
          on={quiet.includes(routine.group)}
          onChange={(on) => setQuiet(routine.group, on)}
        />
      )}
      <RuleLink rule={rule} />
    </div>
  );
}
