import type { TableOptions } from '../../table/options';

export type Guidance = Pick<TableOptions, 'panel' | 'nextTap'> & {
  /** False holds the Forecast back. */
  forecast?: boolean;
};

export interface GuideProps {
  show(guidance: Guidance): void;
}
