import './stories/printed';
import './stories/zeds';
import './stories/mishaps';
import './stories/keep-for-fights';
import './stories/keep-for-actions';
import './stories/expansions';
import { testEveryCardIsTested } from './kit';

testEveryCardIsTested('story');
