import './events/printed';
import './events/help';
import './events/harm';
import './events/new-zeds';
import './events/zed-moves';
import './events/zed-upgrades';
import './events/laboratory';
import './events/underground';
import './events/expansions';
import { testEveryCardIsTested } from './kit';

testEveryCardIsTested('event');
