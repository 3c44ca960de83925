import type { OptionView } from '../../../engine/app';
import { answerOf, commit } from '../../../store/orders';
import { Icon } from '../../kit/art/Icon';
import { Dice } from '../../kit/controls/Dice';
import { Chip } from './parts';
import { AnswerStakes } from './Stakes';

const button = (option: OptionView) => ({
  label: option.label,
  note: option.card ? undefined : option.detail,
  more: <AnswerStakes option={option} />,
  'data-option': option.id,
  onClick: () => commit(answerOf(option)),
});

const isKeep = ({ id }: OptionView) => id === 'pass';

/** The dice as they lie, with all that could change them as buttons on them. */
export function DiceButtons({ dice, options, size }: { dice: number[]; options: OptionView[]; size: number }) {
  const turning = (index: number) => options.find((option) => option.dice && option.dice[index] !== dice[index]);
  const whole = options.filter((option) => !option.dice && !isKeep(option));
  if (whole.length > 0)
    return whole.map((option) => (
      <div key={option.id} className="option on-dice">
        <Chip {...button(option)}>
          <Dice dice={dice} size={size} />
          <Icon name={option.card ? 'card-play' : 'clockwise-rotation'} size={22} />
        </Chip>
      </div>
    ));
  return dice.map((die, index) => {
    const option = turning(index);
    const face = <Dice dice={[die]} size={size} />;
    return (
      <div key={`${index}-${die}`} className="option on-dice">
        {option ? <Chip {...button(option)}>{face}</Chip> : face}
      </div>
    );
  });
}

/** The button that lets the dice stand. It is not lit, which would recommend keeping a lost roll. */
export function KeepRoll({ options }: { options: OptionView[] }) {
  const keep = options.find(isKeep);
  return (
    keep && (
      <div className="option">
        <Chip {...button(keep)} />
      </div>
    )
  );
}
