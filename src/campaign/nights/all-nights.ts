import { readAll } from '../../engine/app';
import milkRun from './01-milk-run.json' with { type: 'json' };
import lastTrain from './02-last-train.json' with { type: 'json' };
import whispers from './03-whispers.json' with { type: 'json' };
import bridgeIsOut from './04-bridge-is-out.json' with { type: 'json' };
import holdTheJunction from './05-hold-the-junction.json' with { type: 'json' };
import ghostTown from './06-ghost-town.json' with { type: 'json' };
import redTelephone from './07-red-telephone.json' with { type: 'json' };
import doctorsDiary from './08-doctors-diary.json' with { type: 'json' };
import evacuation from './09-evacuation.json' with { type: 'json' };
import dawnExpress from './10-dawn-express.json' with { type: 'json' };
import { readNight } from './night';

/** Listed by hand: reading a save needs the Nights, also where no bundler could look for their files. */
const FILES = {
  './01-milk-run.json': milkRun,
  './02-last-train.json': lastTrain,
  './03-whispers.json': whispers,
  './04-bridge-is-out.json': bridgeIsOut,
  './05-hold-the-junction.json': holdTheJunction,
  './06-ghost-town.json': ghostTown,
  './07-red-telephone.json': redTelephone,
  './08-doctors-diary.json': doctorsDiary,
  './09-evacuation.json': evacuation,
  './10-dawn-express.json': dawnExpress,
};

export const NIGHTS = readAll(FILES, readNight);
