import { count, type Gain, type Resource, type View } from '../../../engine/app';

const NUMERALS = ['', 'I', 'II', 'III', 'IV', 'V'];
export const roman = (number: number) => NUMERALS[number] ?? String(number);

export const capital = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
export const withSign = (number: number) => (number < 0 ? `−${-number}` : `+${number}`);

export const untilDawn = (view: Pick<View, 'eventsLeft'>) =>
  view.eventsLeft === 0 ? 'The last Event' : `${count(view.eventsLeft, 'Event')} until dawn`;

const RESOURCE_NAMES: Record<Resource, [one: string, many: string]> = {
  supplies: ['Supply', 'Supplies'],
  ammo: ['Ammo', 'Ammo'],
  infection: ['Infection', 'Infection'],
  actions: ['Action', 'Actions'],
  refugeeMoves: ['Refugee Movement', 'Refugee Movements'],
};

export const gainText = ({ resource, amount }: Gain) =>
  `${amount < 0 ? '−' : '+'}${count(Math.abs(amount), ...RESOURCE_NAMES[resource])}`;
