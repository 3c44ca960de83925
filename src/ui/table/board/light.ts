import type { View } from '../../../engine/app';

type Tint = [red: number, green: number, blue: number, cover: number, windows: number];

const DUSK: Tint = [226, 112, 24, 0.2, 0];
/** The start of each Act, and the last minute before dawn. */
const HOURS: Tint[] = [
  DUSK,
  [22, 34, 128, 0.58, 0.9],
  [0, 30, 116, 0.68, 1],
  [6, 40, 116, 0.62, 1],
  [96, 112, 140, 0.42, 0.4],
];
const SUNRISE: Tint = [255, 196, 84, 0.24, 0];

export interface Light {
  /** Laid over the terrain. */
  tint: string;
  /** From 0 to 1: how bright the windows are, and the eastern edge. */
  windows: number;
  east: number;
}

/** The light that the Event deck has come to. */
export function lightOf({ night, round, act, ending }: Pick<View, 'night' | 'round' | 'act' | 'ending'>): Light {
  const ofAct = (cards: number[]) => cards.filter((other) => other === act).length;
  const gone = ofAct(night.slice(0, Math.max(0, round - 1))) / Math.max(1, ofAct(night));
  const won = ending?.outcome === 'won';
  const from = won ? SUNRISE : (HOURS[act - 1] ?? DUSK);
  const to = won ? SUNRISE : (HOURS[act] ?? from);
  const [red, green, blue, cover, windows = 0] = from.map((part, at) => part + ((to[at] ?? part) - part) * gone);
  return { tint: `rgb(${red} ${green} ${blue} / ${cover})`, windows, east: won ? 1 : act >= 4 ? 0.25 + gone / 2 : 0 };
}
