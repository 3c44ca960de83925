import { scenePicture } from '../../kit/art/pictures';

const FILES = import.meta.glob<string>('../../kit/art/errands/*.svg', {
  query: '?no-inline',
  import: 'default',
  eager: true,
});

/** Of a kind of errand, `sunday-` and a set piece, `week-won` or `week-lost`. 5 wide by 2 high. */
export const errandPicture = (name: string) => FILES[`../../kit/art/errands/${name}.svg`] ?? scenePicture('night-road');
