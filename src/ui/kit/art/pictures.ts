export { default as posterUrl } from './poster.svg';

const FILES = import.meta.glob<string>('./scenes/*.svg', { query: '?no-inline', import: 'default', eager: true });

/** The Event cards that share each scene. */
// biome-ignore format: a list of ids reads best as a paragraph
export const SCENES: Record<string, string[]> = {
  'night-road': ['darkness', 'stray-zeds-ambush', 'slow-zeds-ambush', 'no-surface-moves', 'zeds-on-every-track', 'smart-zeds'],
  forest: ['forest-night-attack', 'hidden-zed', 'tenacious-zeds', 'zeds-recover', 'spreader-arrives'],
  mine: ['mountain-night-attack', 'mine-blast', 'finale-mountain'],
  suburbs: ['suburbs-night-attack', 'zeds-in-villages', 'zed-near-town', 'hero-breaks-down'],
  highway: ['highway-night-attack', 'finale-highway', 'fast-zeds'],
  schoolhouse: ['civilians-turn', 'townsfolk-turn', 'unchecked-outbreak', 'siege-losses'],
  tunnel: ['ambush-from-below', 'tunnel-bats', 'tunnel-zeds-surface-orange', 'tunnel-zeds-surface-red', 'catacombs-fill', 'catacombs-zeds-surface'],
  hospital: ['hospital-boost', 'hospital-aide-arrives', 'hospital-infection-orange', 'hospital-infection-red', 'patients-for-research', 'zed-in-the-office'],
  laboratory: ['university-research', 'overtime', 'lab-accident', 'marteuse-outbreak', 'marteuse-sabotage', 'failed-experiment', 'risky-research', 'alien-find'],
  'power-plant': ['power-plant-accident', 'power-plant-research', 'bad-water', 'toxic-zeds'],
  helicopter: ['helicopter-strike', 'drone-strike'],
  heroes: ['new-hero-blue', 'new-hero-green', 'new-heroic-civilian', 'civilians-armed', 'hero-attack-bonus', 'rangers-arrive', 'villages-clear-chaos'],
  convoy: ['national-guard', 'bikers-arrive', 'looters-arrive', 'mercenaries'],
  supplies: ['campground-ammo', 'mall-district-supplies', 'farm-supplies', 'prepared'],
  flight: ['panic', 'run-away'],
  hiding: ['hush', 'denial'],
  rally: ['eager', 'get-moving'],
  clock: ['no-time'],
  horde: ['brains-1', 'brains-2-blue', 'brains-2-yellow', 'brains-3', 'brains-4', 'zed-wave', 'zeds-attack-twice'],
  graveyard: ['fallen-civilians-rise', 'zed-marker-returns', 'all-zeds-feed', 'ordinary-zeds-feed'],
  fire: ['double-chaos-green', 'double-chaos-red', 'defenses-fail-green', 'defenses-fail-red', 'burning-zeds', 'zed-explodes'],
  giant: ['survivors-or-super-zed', 'super-zeds-advance-yellow', 'super-zeds-advance-orange', 'weak-zeds-replaced'],
  'last-stand': ['finale-story-track', 'finale-all-tracks-yellow', 'finale-all-tracks-orange', 'finale-all-tracks-twice', 'finale-all-tracks-blue', 'stand-alone'],
};

export const scenePicture = (scene: string) => FILES[`./scenes/${scene}.svg`] ?? '';

/** The address of an Event card's picture, 5 wide by 2 high. A scenario's plain card gets the night road. */
export function eventPicture(id: string | null): string {
  const scene = Object.keys(SCENES).find((name) => id !== null && SCENES[name]?.includes(id)) ?? 'night-road';
  return scenePicture(scene);
}
