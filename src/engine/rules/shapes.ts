import type * as z from 'zod/mini';

/** What a schema is written with. It is handed in, which keeps the schema library out of the first download. */
export type Shapes = Pick<
  typeof z,
  | 'array'
  | 'boolean'
  | 'enum'
  | 'int'
  | 'looseObject'
  | 'optional'
  | 'record'
  | 'strictObject'
  | 'string'
  | 'union'
  | 'unknown'
>;
