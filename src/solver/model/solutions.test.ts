import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Operator } from '../arithmetic.ts';
import { formatExpression } from '../expression/format.ts';
import { anyTiles, replay } from '../replay.testkit.ts';
import { solve } from '../search/solve.ts';
import type { Options } from '../types.ts';
import { chanceOf } from './chance.ts';
import { rankPool, solutions } from './solutions.ts';

function listed(numbers: number[], target: number, options?: Options): string[] {
  return solutions(numbers, target, options).map(formatExpression);
}

test.each([
  ['order and grouping of a sum', [50, 20, 9, 3], 76, 1],
  ['order and grouping of a product', [50, 9, 7, 3], 1050, 1],
  ['which of two equal tiles is used', [7, 7, 100], 107, 1],
  ['swapping a tile for an equal result', [75, 25, 25, 1, 100], 95, 1],
  ['× 1 and ÷ 1', [25, 4, 1], 100, 1],
  ['a made 1', [25, 17, 7, 6], 425, 1],
  ['adding and subtracting the same', [100, 7, 33, 33], 107, 1],
  ['cancelling by a sum', [100, 7, 41, 60, 19], 700, 1],
  ['remaking a tile', [100, 10, 5], 105, 1],
  ['nothing, for 2 + 2 and 2 × 2', [2, 2], 4, 2],
])('does not count %s', (_, numbers, target, count) => {
  expect(listed(numbers, target)).toHaveLength(count);
});

test('lists the most natural first', () => {
  expect(listed([25, 50, 75, 100, 3, 6], 952)).toEqual([
    '(100 + 3) × 75 × 6 ÷ 50 + 25',
    '(75 × 3 × (100 + 6) − 50) ÷ 25',
  ]);
  expect(listed([4, 7, 3, 2, 9, 25], 107).slice(0, 2)).toEqual(['25 × 4 + 7', '25 × 4 + 9 − 2']);
});

test.each([
  ['near a round product, not 209 × 2', [2, 5, 50, 25, 7, 1], 418, '50 × (7 + 1) + 25 − (5 + 2)'],
  ['from a pool in the middle of a round', [600, 28, 3, 4], 607, '600 + 4 + 3'],
  ['a small target in one step', [3, 4, 5, 2], 12, '4 × 3'],
  ['a tile as it stands', [100, 75, 25, 4], 100, '100'],
])('first solves %s', (_, numbers, target, expression) => {
  expect(listed(numbers, target)[0]).toBe(expression);
});

test('flattens each solution, with the largest parts first and what is taken away last', () => {
  const tile = (value: number, inverse = false) => ({ shape: { kind: 'tile', value, parts: [] }, inverse });
  expect(rankPool([2, 8, 9, 75], 607)[0]?.shape).toMatchObject({
    kind: 'sum',
    value: 607,
    parts: [
      { shape: { kind: 'product', value: 600, parts: [tile(75), tile(8)] }, inverse: false },
      tile(9),
      tile(2, true),
    ],
  });
});

test('gives finite scores, the best first, and a chance only where there is a solution', () => {
  fc.assert(
    fc.property(anyTiles(6), fc.integer({ min: 1, max: 999 }), fc.boolean(), (numbers, target, useAll) => {
      const ranked = rankPool(numbers, target, { useAll });
      const scores = ranked.map(({ score }) => score);
      expect(scores.filter(Number.isFinite).toSorted((a, b) => b - a)).toEqual(scores);
      expect(chanceOf(ranked) > 0).toBe(ranked.length > 0);
      expect(chanceOf(ranked)).toBeLessThanOrEqual(1);
    }),
  );
});

test('the chance rises along a natural route', () => {
  const pools = [[75, 8, 9, 2], [600, 9, 2], [600, 7], [607]];
  const chances = pools.map((pool) => chanceOf(rankPool(pool, 607)));
  expect(chances).toEqual([...new Set(chances)].sort((a, b) => a - b));
  expect(chances.at(-1)).toBe(1);
});

test('keeps one padded solution where every number must be used', () => {
  expect(listed([1, 1, 4, 6], 24, { useAll: true })).toEqual(['6 × 4 × 1 × 1']);
  expect(listed([3, 3], 1)).toEqual(['3 ÷ 3']);
});

test('gives playable solutions exactly when there is one, a shortest among them', () => {
  fc.assert(
    fc.property(anyTiles(6), fc.integer({ min: 1, max: 150 }), fc.boolean(), (numbers, target, useAll) => {
      const best = solve(numbers, target, { useAll });
      const found = solutions(numbers, target, { useAll });
      expect(Math.min(...found.map(({ steps }) => steps.length))).toBe(
        best.distance === 0 ? best.steps.length : Infinity,
      );
      expect(new Set(found.map(formatExpression)).size).toBe(found.length);
      for (const { steps } of found.slice(-5)) expect(replay(numbers, steps)).toContain(target);
    }),
    { numRuns: 200 },
  );
});

/** A value, and what the same expression gives when each tile is swapped for an unrelated real number. */
type Twin = { value: number; shadow: number; tiles: number[]; results: number[] };

const apply = (a: number, op: Operator, b: number): number =>
  ({ '+': a + b, '-': a - b, '*': a * b, '/': a / b })[op];
const tileTwin = (value: number): Twin => ({
  value,
  shadow: 2 + Math.sin(value),
  tiles: [value],
  results: [],
});

function* everyExpression(pool: Twin[]): Generator<Twin> {
  for (const a of pool) {
    for (const b of pool.filter((other) => other !== a && other.value <= a.value)) {
      for (const op of ['+', '-', '*', '/'] as const) {
        const value = apply(a.value, op, b.value);
        if (value < 1 || !Number.isInteger(value)) continue;
        const made = {
          value,
          shadow: apply(a.shadow, op, b.shadow),
          tiles: [...a.tiles, ...b.tiles],
          results: [...a.results, ...b.results, value],
        };
        yield made;
        yield* everyExpression([made, ...pool.filter((other) => other !== a && other !== b)]);
      }
    }
  }
}

test('misses no algebraically different solution that needs all of its tiles', () => {
  const numbers = [25, 8, 6, 3, 2];
  const expressions = [...numbers.map(tileTwin), ...everyExpression(numbers.map(tileTwin))];
  let compared = 0;
  for (let target = 100; target < 300; target++) {
    const hits = expressions.filter(({ value }) => value === target);
    const tileSets = [...new Map(hits.map(({ tiles }) => [tiles.toSorted().join(), tiles])).values()];
    const lean = tileSets.filter(
      (tiles) => !tileSets.some((fewer) => fewer !== tiles && fewer.every((tile) => tiles.includes(tile))),
    );
    for (const tiles of lean) {
      const own = hits.filter((hit) => hit.tiles.every((tile) => tiles.includes(tile)));
      // Where a result equals a tile, different algebra can share its steps, and is then listed once.
      if (own.some(({ results }) => results.some((result) => tiles.includes(result)))) continue;
      compared++;
      expect(solutions(tiles, target)).toHaveLength(
        new Set(own.map(({ shadow }) => shadow.toPrecision(9))).size,
      );
    }
  }
  expect(compared).toBeGreaterThan(100);
});
