import type { CardRef } from '../../../engine/app';
import { scenePicture } from './pictures';

const FILES = import.meta.glob<string>('./{portraits,rumors,dramas}/*.svg', {
  query: '?no-inline',
  import: 'default',
  eager: true,
});

/** The Story cards that share each scene. */
const STORY_SCENES: Record<string, string[]> = {
  convoy: ['bulldozer', 'borrowed-vehicle'],
  heroes: ['civilian-leader', 'new-volunteers', 'hero-arrives', 'adrenaline'],
  'last-stand': ['last-stand', 'old-cannon', 'stiff-drink'],
  'night-road': ['helpful-stranger', 'hero-sighted'],
  forest: ['scout-parties', 'decoy'],
  fire: ['bonfire', 'desperate-measures'],
  hospital: ['quick-recovery'],
  laboratory: ['project-files'],
  suburbs: ['street-cleanup', 'thrown-objects'],
  helicopter: ['news-helicopter', 'supply-drop'],
  horde: ['entranced-zeds'],
  supplies: ['improvised-ammo'],
  plans: ['town-planners'],
  hiding: ['cool-heads'],
  search: ['missing-daughter'],
  quarrel: ['quarrel'],
};

/** Square, for a kind of unit or for a whole role. */
export const portraitOf = (name: string): string | undefined => FILES[`./portraits/${name}.svg`];

export const dramaPicture = (kind: string) => FILES[`./dramas/${kind}.svg`] ?? scenePicture('night-road');

/** 5 wide by 2 high. */
export function cardPicture({ kind, id }: CardRef): string | undefined {
  if (kind === 'rumor') return FILES[`./rumors/${id}.svg`];
  const scene = Object.keys(STORY_SCENES).find((name) => STORY_SCENES[name]?.includes(id));
  return scene && scenePicture(scene);
}
