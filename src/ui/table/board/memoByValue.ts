import { memo, type ReactNode } from 'react';
import { isSame } from '../../../engine/app';

/** Every View is built afresh, so parts of the board are compared by value. Props must be plain data. */
export const memoByValue = <Props extends object>(component: (props: Props) => ReactNode) => memo(component, isSame);
