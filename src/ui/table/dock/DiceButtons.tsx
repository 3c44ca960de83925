import type { DecisionView, OptionView } from '../../../engine/app';
import { answerOf, commit } from '../../../store/orders';
import { Icon } from '../../art/Icon';
import { Dice } from '../../controls/Dice';
import { Chip } from './parts';

/** The dice as they lie, with all that could change them as buttons on them, and one to let them stand. */
export function DiceButtons({ dice, options }: { dice: number[]; options: DecisionView['options'] }) {
  const turning = (index: number) => options.find((option) => option.dice && option.dice[index] !== dice[index]);
  const button = (option: OptionView) => ({
    label: option.label,
    note: option.card ? undefined : option.detail,
    'data-option': option.id,
    onClick: () => commit(answerOf(option)),
  });
  const keep = options.find(({ id }) => id === 'pass');
  const whole = options.filter((option) => !option.dice && option !== keep);
  return (
    <>
      {whole.length === 0 &&
        dice.map((die, index) => {
          const option = turning(index);
          const face = <Dice dice={[die]} size={40} />;
          return (
            <div key={`${index}-${die}`} className="option on-dice">
              {option ? <Chip {...button(option)}>{face}</Chip> : face}
            </div>
          );
        })}
      {whole.map((option) => (
        <div key={option.id} className="option on-dice">
          <Chip {...button(option)}>
            <Dice dice={dice} size={40} />
            <Icon name={option.card ? 'card-play' : 'clockwise-rotation'} size={22} />
          </Chip>
        </div>
      ))}
      {keep && (
        <div className="option">
          <Chip {...button(keep)} className="primary" />
        </div>
      )}
    </>
  );
}
