import type { TableOptions } from '../../table/options';

export type Guidance = Pick<TableOptions, 'panel' | 'nextTap'>;

export interface GuideProps {
  show(guidance: Guidance): void;
}
