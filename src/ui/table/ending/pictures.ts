import type { EndingView } from '../../../engine/app';

const FILES = import.meta.glob<string>('../../kit/art/endings/*.svg', {
  query: '?no-inline',
  import: 'default',
  eager: true,
});

/**
 * 5 wide by 2 high. A Night's own picture is true of any such outcome of it. Other games get the sunrise only if they
 * saw it, and the ruined town only if it fell.
 */
export function endingPicture({ outcome, epilogue: { end } }: EndingView, night?: string): string | undefined {
  const file = (name: string) => FILES[`../../kit/art/endings/${name}-${outcome}.svg`];
  return (night && file(night)) || file(end === (outcome === 'won' ? 'dawn' : 'fallen') ? 'town' : 'mission');
}
