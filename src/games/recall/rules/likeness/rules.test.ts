import { expect, test } from 'vitest';
import { seededRandom } from '../../../../core/random.ts';
import { observer, playLikeness } from './likeness.testkit.ts';
import { drawLineup } from './lineup.ts';

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test('the level rises after two right in a row, by two until the first miss, and falls at a miss', () => {
  const script = [...'✓✓✓✓✗✓✓✓✗✓✗✗✗✗✗✓✓✓✓✓'];
  const { state, result } = playLikeness(
    seededRandom(1),
    ({ answer }) => (answer + Number(script.shift() === '✗')) % 4,
  );
  expect(state.trials.map(({ level }) => level).join('')).toBe('11335445544321111223');
  expect(result).toMatchObject({ trials: 20, right: 13 });
});

test('simulated players of known fineness are placed within one level on average, mostly inside the margin', () => {
  const random = seededRandom(2);
  const placings = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].flatMap((fineness) => {
    const player = observer(random, fineness);
    const levels = Array.from({ length: 100 }, () => playLikeness(random, player).result.level);
    expect(Math.abs(mean(levels.map(({ estimate }) => estimate)) - fineness), `at ${fineness}`).toBeLessThan(
      1,
    );
    return levels.map(({ estimate, margin }) => ({ error: Math.abs(estimate - fineness), margin }));
  });
  expect(mean(placings.map(({ error }) => error))).toBeLessThan(1);
  expect(mean(placings.map(({ error, margin }) => Number(error <= margin)))).toBeGreaterThan(0.7);
});

test('a simulated player is right about seven times in ten at their own level', () => {
  const random = seededRandom(3);
  const player = observer(random, 6);
  const lineups = Array.from({ length: 4000 }, () => drawLineup(random, 6));
  expect(mean(lineups.map((lineup) => Number(player(lineup) === lineup.answer)))).toBeCloseTo(0.71, 1);
});

test('one who guesses ends at level 1, and one who never misses at 10', () => {
  const random = seededRandom(4);
  const guesses = Array.from(
    { length: 200 },
    () => playLikeness(random, () => random(0, 3)).result.level.estimate,
  );
  expect(new Set(guesses)).toEqual(new Set([1]));
  expect(playLikeness(random, ({ answer }) => answer).result).toMatchObject({
    level: { estimate: 10 },
    overlooked: Array(13).fill(0),
  });
});
