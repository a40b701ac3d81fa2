import { describe, expect, test } from 'vitest';
import { televisionSelections, twentyFourHands } from '../deals.testkit.ts';
import { solutions } from '../model/solutions.ts';
import { reachable } from './reachable.ts';
import { solve } from './solve.ts';

describe('known counts', () => {
  test('over every television selection and target', () => {
    const counts = { selections: 0, from100: 0, perfect: 0, from101: 0, oneAway: 0 };
    for (const numbers of televisionSelections()) {
      const reached = new Uint8Array(1001);
      for (const target of reachable(numbers, { min: 100, max: 1000 })) reached[target] = 1;
      let exact = 0;
      for (let target = 101; target <= 999; target++) {
        if (reached[target]) exact++;
        else if (reached[target - 1] || reached[target + 1]) counts.oneAway++;
      }
      counts.selections++;
      counts.from101 += exact;
      counts.from100 += exact + reached[100]!;
      if (exact + reached[100]! === 900) counts.perfect++;
    }
    expect(counts).toEqual({
      selections: 13_243,
      from100: 10_871_986,
      perfect: 1226,
      from101: 10_858_746,
      oneAway: 744_561,
    });
  });

  test('25 50 75 100 3 6 → 952 has two solutions', () => {
    expect(solutions([25, 50, 75, 100, 3, 6], 952)).toHaveLength(2);
  });

  test('100 75 50 25 3 3 → 996 needs 99,600', () => {
    const numbers = [100, 75, 50, 25, 3, 3];
    const peaks = [solve(numbers, 996), ...solutions(numbers, 996)].map(({ steps }) =>
      Math.max(...steps.map(({ result }) => result)),
    );
    expect(new Set(peaks)).toEqual(new Set([99_600]));
  });

  test('1,346 of the 1,820 hands of the 24 game need no fractions', () => {
    const hands = twentyFourHands();
    const solvable = hands.filter((hand) => solve(hand, 24, { useAll: true }).distance === 0);
    expect([solvable.length, hands.length]).toEqual([1346, 1820]);
  });
});
