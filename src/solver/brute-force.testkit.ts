import type { Options } from './types.ts';

/** Plays every possible game, sharing no code with the solver. Gives each value and its fewest steps. */
export function everyValue(
  numbers: readonly number[],
  { useAll, ops = ['+', '-', '*', '/'] }: Options = {},
): Map<number, number> {
  const fewestSteps = new Map<number, number>();
  const seen = new Set<string>();

  function play(pool: number[]): void {
    const key = pool.sort((a, b) => b - a).join();
    if (seen.has(key)) return;
    seen.add(key);
    const steps = numbers.length - pool.length;
    if (!useAll || pool.length === 1) {
      for (const value of pool) fewestSteps.set(value, Math.min(steps, fewestSteps.get(value) ?? steps));
    }
    for (const [i, a] of pool.entries()) {
      for (const [j, b] of pool.entries()) {
        if (j <= i) continue;
        const rest = pool.filter((_, index) => index !== i && index !== j);
        const results = { '+': a + b, '-': a - b, '*': a * b, '/': a % b === 0 ? a / b : 0 };
        for (const result of ops.map((op) => results[op])) {
          if (result > 0 && Number.isSafeInteger(result)) play([...rest, result]);
        }
      }
    }
  }

  play([...numbers]);
  return fewestSteps;
}

/** The least distance from the target, and the fewest steps that get so close. */
export function bruteForce(
  numbers: readonly number[],
  target: number,
  options: Options = {},
): { distance: number; steps: number } {
  return [...everyValue(numbers, options)]
    .map(([value, steps]) => ({ distance: Math.abs(value - target), steps }))
    .sort((a, b) => a.distance - b.distance || a.steps - b.steps)[0]!;
}
