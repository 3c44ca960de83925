import './research/laboratory';
import './research/cards';
import './research/breakthroughs';
import { testEveryCardIsTested } from './kit';

testEveryCardIsTested('research');
