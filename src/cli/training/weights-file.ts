import { readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { INNER, ROW, SHARE, type Weights } from '../../advisor/value/network';
import { messageOf } from '../options';

export const STORED_WEIGHTS = 'src/advisor/value/weights.json';

const numbers = (most: number) => z.array(z.number()).check(z.maxLength(most));

const schema = z.object({
  features: z.record(z.string(), numbers(ROW)),
  inner: numbers(INNER * SHARE),
  last: numbers(SHARE),
  prices: z._default(z.record(z.string(), z.number()), {}),
});

export function readWeights(file: string): Weights {
  try {
    const { data } = schema.safeParse(JSON.parse(new TextDecoder().decode(readFileSync(file))));
    if (!data) throw new Error('It is not a set of weights.');
    return data;
  } catch (error) {
    throw new Error(`${file} cannot be used. ${messageOf(error)}`);
  }
}
