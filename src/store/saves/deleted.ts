import { createStore, get, update } from 'idb-keyval';
import type { Summary } from './summary';

/** How far a deleted game had got, so that an earlier link to it does not bring it back unmarked. */
type Trace = Pick<Summary, 'revealed' | 'rewound'>;

const traces = createStore('rumors-and-rails-deleted', 'traces');

export const noteDeleted = ({ began, setup, revealed, rewound }: Summary) =>
  update<Trace>(
    [began, setup.seed ?? 0],
    (before) => ({ revealed: Math.max(revealed, before?.revealed ?? 0), rewound: rewound || !!before?.rewound }),
    traces,
  ).catch(() => undefined);

export const deletedGame = (began: number, seed = 0) => get<Trace>([began, seed], traces).catch(() => undefined);
