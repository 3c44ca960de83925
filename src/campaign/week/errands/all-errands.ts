import { cutOff } from './cut-off';
import { fever } from './fever';
import { fires } from './fires';
import { line } from './line';
import { mob } from './mob';
import { station } from './station';
import { stock } from './stock';
import { stranded } from './stranded';
import { whispers } from './whispers';

export const ERRANDS = [stranded, mob, stock, station, fires, fever, whispers, cutOff, line];
