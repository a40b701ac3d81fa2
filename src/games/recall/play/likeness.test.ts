import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { testShell } from '../../shell.testkit.ts';
import { LikenessPlay } from './likeness.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function open(shell = testShell()) {
  const leave = vi.fn();
  const play = new LikenessPlay(shell, leave);
  play.setWatched(true);
  const last = play.table.resumable();
  if (last) play.open(last);
  else play.begin(2000);
  return { shell, play, leave };
}

const miss = (play) => play.pick((play.phase.lineup.answer + 1) % 4);

test('the person goes after the interval, a right answer leads on by itself, and a miss waits', () => {
  const { play } = open();
  play.pick(play.phase.lineup.answer);
  vi.advanceTimersByTime(1999);
  expect([play.phase.name, play.isShowing.value]).toEqual(['showing', true]);
  vi.advanceTimersByTime(1);
  play.pick(play.phase.lineup.answer);
  vi.advanceTimersByTime(900 + 2000);
  miss(play);
  vi.advanceTimersByTime(60_000);
  expect(play.phase.name).toBe('missed');
  play.next();
  expect(play.phase.name).toBe('showing');
  expect(play.table.current.value.state.trials.map(({ correct }) => correct)).toEqual([true, false]);
});

test('nobody is shown twice: an interrupted showing has other people, and a choice stays as it was', () => {
  const { shell, play } = open();
  const first = play.phase.lineup;
  play.setWatched(false);
  expect(play.isShowing.value).toBe(false);
  vi.advanceTimersByTime(60_000);
  const { play: reloaded } = open(shell);
  expect(reloaded.phase.lineup).not.toEqual(first);
  reloaded.skip();
  const { play: again } = open(shell);
  vi.advanceTimersByTime(60_000);
  expect([again.phase, again.isShowing.value]).toEqual([
    { name: 'choosing', lineup: reloaded.phase.lineup },
    false,
  ]);
});

test.each([
  [19, undefined, 1],
  [20, { estimate: 1, margin: 1 }, 0],
])('quitting at the miss of trial %i gives the level %o', async (trials, level, leavings) => {
  const { shell, play, leave } = open();
  for (let trial = 0; trial < trials; trial++) {
    play.next();
    play.skip();
    miss(play);
  }
  play.quit();
  await vi.advanceTimersByTimeAsync(0);
  expect((await shell.history.summaries()).map(({ result }) => [result.trials, result.level])).toEqual([
    [trials, level],
  ]);
  expect(leave).toHaveBeenCalledTimes(leavings);
});
