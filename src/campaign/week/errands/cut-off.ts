import { distanceOf, placeName, SURFACE_TRACKS } from '../../../engine/app';
import { heroesOf } from '../town';
import { type ErrandKind, road, titleOf } from './errand';

const FAR = 7;

export const cutOff: ErrandKind = {
  id: 'cut-off',
  title: 'Cut Off',
  fits: (town) => heroesOf(town).length >= 2,
  lay({ layout, town, menace }) {
    const hero = layout.pick(heroesOf(town));
    const blocked = SURFACE_TRACKS.filter((track) => layout.lairs(track, 3, 2).some((lair) => distanceOf(lair) < FAR));
    const track = layout.pick(blocked.length > 0 ? blocked : SURFACE_TRACKS);
    const place = layout.pick(layout.clearings(track, FAR, FAR));
    layout.away[hero.id] = place;
    for (const nearest of [3, 3, 5, 5].slice(0, 2 + menace)) layout.addZedBeyond(track, nearest, { brute: menace > 0 });
    const [name, where] = [titleOf(hero.is), placeName(place)];
    return {
      aim: { is: 'reach', unit: hero.id, space: 'center' },
      rounds: 4,
      briefings: [
        `${name} went out at noon to look at the line, and got as far as ${where}. The way back has filled up since.`,
        `A flare has gone up from ${where}. It is ${name}, alone, on the wrong side of the Zeds.`,
        `${name} followed a voice down ${road(track)}, and it was nobody. Now it is dark at ${where}.`,
      ],
    };
  },
};
