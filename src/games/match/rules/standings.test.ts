import fc from 'fast-check';
import { expect, test } from 'vitest';
import { leadersOf, standingsOf } from './standings.ts';

const standings = (points) => standingsOf(points.map(String), { rounds: [{ points }] });

test.each([
  [[10, 7], [10]],
  [[7, 10, 5], [10]],
  [[10, 10, 0], []],
  [[0, 0, 0, 0], []],
  [[10, 7, 7, 7, 5, 0], [10]],
  [
    [20, 20, 17, 15, 14, 12, 10, 10, 7, 5, 0, 0],
    [20, 20, 17],
  ],
  [[...Array(10).fill(10), ...Array(20).fill(0)], Array(10).fill(10)],
  [[...Array(11).fill(10), ...Array(19).fill(0)], []],
])('the leaders of %j have %j', (points, expected) => {
  expect(leadersOf(standings(points)).map(({ total }) => total)).toEqual(expected);
});

test('every leader has scored, and more than all who are not named, who are at least half', () => {
  const holds = (points) => {
    const all = standings(points);
    const leaders = leadersOf(all);
    expect(leaders.length * 2).toBeLessThanOrEqual(all.length);
    expect(leaders.filter(({ total }) => total <= all[leaders.length].total)).toEqual([]);
  };
  fc.assert(
    fc.property(fc.array(fc.constantFrom(0, 5, 7, 10, 17, 20), { minLength: 2, maxLength: 40 }), holds),
  );
});
