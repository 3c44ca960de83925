import { Icon } from '../../kit/art/Icon';
import { scenePicture } from '../../kit/art/pictures';
import { Page } from '../../kit/controls/Page';
import { href } from '../../kit/navigation';
import './lists.css';

const WAYS = [
  {
    to: 'lessons',
    title: 'Lessons',
    icon: 'graduate-cap',
    scene: 'heroes',
    note: 'A coach shows you one rule at a time, on the table.',
  },
  {
    to: 'puzzles',
    title: 'Puzzles',
    icon: 'puzzle',
    scene: 'last-stand',
    note: 'A position, a goal, and a trick to find.',
  },
  {
    to: 'drills',
    title: 'Drills',
    icon: 'whistle',
    scene: 'night-road',
    note: 'You are the referee: say what the rules do here.',
  },
  { to: 'rules', title: 'Rules', icon: 'open-book', note: 'Ask a question, or read up on any rule or card.' },
  {
    to: 'companion',
    title: 'Beside the box',
    icon: 'rolling-dices',
    note: 'Setup, rounds and fights for a game on a real table.',
  },
] as const;

export default function LearnScreen() {
  return (
    <Page title="Learn">
      <nav className="ways" aria-label="Ways to learn">
        {WAYS.map((way) => (
          <a key={way.to} className="button" href={href(way.to)}>
            {'scene' in way && <img src={scenePicture(way.scene)} alt="" />}
            <Icon name={way.icon} size={36} />
            <span>
              <span className="stencil">{way.title}</span> <small>{way.note}</small>
            </span>
          </a>
        ))}
      </nav>
    </Page>
  );
}
