import { scenePicture } from '../../kit/art/pictures';

const FILES = import.meta.glob<string>('../../kit/art/nights/*.svg', {
  query: '?no-inline',
  import: 'default',
  eager: true,
});

/** 5 wide by 2 high. A Night with no picture of its own gets the night road. */
export const nightPicture = (id?: string) => FILES[`../../kit/art/nights/${id}.svg`] ?? scenePicture('night-road');
