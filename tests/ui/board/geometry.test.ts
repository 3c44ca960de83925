import { describe, expect, test } from 'vitest';
import { arrange, facingOf } from '../../../src/ui/table/board/arrange';
import { placeAfterKey, placeNear } from '../../../src/ui/table/board/navigate';
import { stepPoints, stepsBetween } from '../../../src/ui/table/board/routes';
import { AREAS, BOARD, CENTER, pointOf, SITES } from '../../../src/ui/table/board/sites';
import { journey, transformOf, travelsOf } from '../../../src/ui/table/board/travel';

const PLACES = ['center', ...Object.keys(SITES), ...Object.keys(AREAS)];
const LEVEL_II = PLACES.filter((place) => !/tunnel|office|laboratory/.test(place));
const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];

const units = (count, at = '') =>
  Array.from({ length: count }, (_, n) => ({ id: `${at}/${n}`, role: 'civilians', side: null }));
const train = (is, at, side) => ({ id: `${at}/train`, is, at, role: 'vehicle', side });

function boxesOf(place, pieces) {
  const { poses } = arrange(place, pieces);
  return pieces.map(({ id, role }) => {
    const pose = poses.get(id);
    const { x, scale } = pose;
    // Of a unit only its base, which has its Strength, must stay clear.
    const [w, h, below] = { vehicle: [74, 29, 0], villagers: [28, 28, 3] }[role] ?? [40, 18, 19.5];
    const y = pose.y + below * scale;
    return {
      id,
      left: x - (w * scale) / 2,
      right: x + (w * scale) / 2,
      top: y - (h * scale) / 2,
      bottom: y + (h * scale) / 2,
    };
  });
}

const overlaps = (boxes) =>
  boxes.flatMap((a, index) =>
    boxes
      .slice(index + 1)
      .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
      .map((b) => `${a.id} ${b.id}`),
  );

describe('arranging pieces', () => {
  test.each([1, 2, 3, 4, 7])(
    'every space holds %i units, a train and Villagers at once, on the board and apart',
    (count) => {
      const boxes = Object.keys(SITES).flatMap((place) => {
        const shelf = place.startsWith('tunnel')
          ? []
          : [train('wh-cargo', place, 'arrival'), { id: `${place}/people`, role: 'villagers', side: null }];
        return boxesOf(place, [...units(count, place), ...shelf]);
      });
      expect(overlaps(boxes)).toEqual([]);
      expect(boxes.filter(({ left, right, top }) => left < 0 || right > BOARD.width || top < 0)).toEqual([]);
    },
  );

  test.each([8, 9, 15, 24])('Town Center holds %i units and both trains', (count) => {
    const boxes = boxesOf('center', [
      ...units(count),
      train('wh-cargo', 'a', 'arrival'),
      train('express-bv', 'b', 'arrival'),
    ]);
    expect(overlaps(boxes)).toEqual([]);
    expect(
      boxes.filter(({ left, right }) => left < CENTER.x - CENTER.w / 2 || right > CENTER.x + CENTER.w / 2),
    ).toEqual([]);
  });

  test('two Refugees on a space stand a finger apart', () => {
    const refugees = ['a', 'b'].map((id) => ({ id, role: 'refugees', side: null }));
    const [left, right] = arrange('forest-1', refugees).poses.values();
    expect(Math.abs(right.x - left.x)).toBe(48);
  });

  test('a train and townsfolk leave the middle of a space free for a tap on it', () => {
    const people = ['a', 'b', 'c'].map((id) => ({ id, role: 'villagers', side: null }));
    const { x, y } = pointOf('forest-3');
    const boxes = boxesOf('forest-3', [train('wh-cargo', 'forest-3', 'arrival'), ...people]);
    expect(boxes.filter(({ left, right, top, bottom }) => left < x && x < right && top < y && y < bottom)).toEqual([]);
  });

  test("the fourth patient gets the Hospital's spare bed", () => {
    expect(overlaps(boxesOf('hospital', units(4)))).toEqual([]);
  });

  test('a train points out of town on Departure and back on Arrival', () => {
    expect(facingOf(train('wh-cargo', 'forest-1', 'departure'))).toBe(-1);
    expect(facingOf(train('wh-cargo', 'forest-1', 'arrival'))).toBe(1);
    expect(facingOf(train('wh-cargo', 'forest-6', 'departure'))).toBe(1);
  });
});

describe('finding places', () => {
  test.each([[PLACES], [LEVEL_II]])('the arrow keys reach every place', (places) => {
    const reached = new Set(['center']);
    for (const place of reached) {
      for (const key of ARROWS) reached.add(placeAfterKey(key, place, places, []) ?? place);
    }
    expect(places.filter((place) => !reached.has(place))).toEqual([]);
  });

  test('the page keys go round the notable places', () => {
    const notable = ['forest-2', 'camp'];
    const after = (key, from) => placeAfterKey(key, from, PLACES, notable);
    expect([after('PageDown', 'center'), after('PageDown', 'camp')]).toEqual(['forest-2', 'forest-2']);
    expect([after('PageUp', 'center'), after('PageUp', 'forest-2')]).toEqual(['camp', 'camp']);
  });

  test('a drop finds the place under it, and none in open country', () => {
    expect(PLACES.map((place) => placeNear(pointOf(place), PLACES))).toEqual(PLACES);
    expect(placeNear({ x: 230, y: 160 }, PLACES)).toBeUndefined();
  });
});

describe('travelling', () => {
  test('steps are counted through Town Center', () => {
    expect([stepsBetween('forest-3', 'forest-1'), stepsBetween('forest-1', 'highway-0')]).toEqual([2, 3]);
  });

  test('a step follows the same curve both ways', () => {
    const [, middle, , end] = stepPoints('forest-3', 'forest-2');
    expect(end).toEqual({ x: 85, y: 298 });
    expect(stepPoints('forest-2', 'forest-3')[1]).toEqual(middle);
  });

  test('a passenger rides inside its train, for no longer than the event lasts', () => {
    const event = {
      type: 'move',
      how: 'ride',
      from: 'center',
      path: ['forest-0', 'forest-1'],
      units: ['train', 'hunt'],
    };
    const travels = travelsOf({ events: [event], ms: 100 });
    const pose = { x: 0, y: 0, scale: 1 };
    const ride = journey(pose, pose, travels.get('hunt'));
    expect(ride.ms).toBe(100);
    expect(ride.frames).toContainEqual({ transform: transformOf({ x: 305, y: 248, scale: 0 }) });
  });
});
