import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { replay } from '../../../core/round.ts';
import { PRESETS } from '../../../solver/dealing/recipe.ts';
import { testShell } from '../../shell.testkit.ts';
import { MatchPlay } from './play.ts';
import { matchFormat } from './rules/record.ts';
import { matchRules, scoresSoFar } from './rules/rules.ts';
import { soloStatistics } from './statistics.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const DEAL = { tiles: [4, 7, 3, 2, 9, 25], target: 107, bestDistance: 0 };

function dealt(count, terms = {}, deal = DEAL, shell = testShell()) {
  const play = new MatchPlay(shell, async () => deal);
  const players = Array.from({ length: count }, (_, player) => `P${player}`);
  play.begin({
    players,
    rounds: 2,
    custom: { recipe: PRESETS.countdown, seconds: 30 },
    everyoneScores: false,
    ...terms,
  });
  play.table.setWatched(true);
  play.play({ type: 'deal', deal });
  return play;
}

function declared(values, ...rest) {
  const play = dealt(values.length, ...rest);
  play.play({ type: 'stop' });
  for (const [player, value] of values.entries()) play.play({ type: 'declare', player, value });
  play.play({ type: 'close' });
  return play;
}

const mark = (play, ...rights) => rights.map((right) => play.play({ type: 'mark', right }));
const points = (play) => scoresSoFar(play.state).rounds.at(-1)?.points;

test.each([
  [[107, 107, 106], false, [true, true], [10, 10, 0]],
  [[107, 104, 110, 100], false, [false, true, true], [0, 7, 7, 0]],
  [[107, 104, 97, 96, null], true, [true, true, true], [10, 7, 5, 0, 0]],
  [[107, 117], false, [false, false], [0, 0]],
  [[null, 500], false, [], [0, 0]],
])('%j, everyone scoring %j, marked %j, gives %j', (values, everyoneScores, marks, expected) => {
  const play = declared(values, { everyoneScores });
  expect(mark(play, ...marks)).not.toContain(false);
  expect(points(play)).toEqual(expected);
});

test('the clock waits for Start, stands while paused, and ends by itself', () => {
  const play = dealt(2);
  vi.advanceTimersByTime(60_400);
  play.play({ type: 'start' });
  vi.advanceTimersByTime(10_000);
  play.play({ type: 'pause' });
  vi.advanceTimersByTime(60_000);
  play.play({ type: 'start' });
  vi.advanceTimersByTime(19_999);
  expect(play.state.phase.name).toBe('thinking');
  vi.advanceTimersByTime(1);
  expect(play.state.phase).toMatchObject({ name: 'declaring', timedOut: true });
});

test('working must make the declared number, and none of it reaches the next player', () => {
  const play = declared([107, 100, 100], { everyoneScores: true });
  expect(play.playExpression('25*4+9').reason).toMatch('That makes 109, not 107.');
  expect(play.state.phase.board.steps).toEqual([]);
  for (const key of '25*4+7') play.board.press(key);
  expect([play.state.phase.player, play.board.selection.value, play.board.notice.value?.kind]).toEqual([
    1,
    {},
    'step',
  ]);
  play.playExpression('25*4*(3-2)');
  expect([play.state.phase.player, play.state.phase.board.steps]).toEqual([2, []]);
});

test('all who declared one number are marked at once, whoever stands between them', () => {
  const play = declared([110, 104, 110]);
  mark(play, false);
  play.markAllRight();
  expect(points(play)).toEqual([7, 0, 7]);
});

test('a number that the tiles cannot make is not marked right', () => {
  const play = declared([107, 106], {}, { ...DEAL, bestDistance: 1 });
  expect([mark(play, true), play.objection.value]).toEqual([[false], 'These tiles cannot make 107.']);
  mark(play, false, true);
  expect(scoresSoFar(play.state).rounds).toEqual([{ large: 1, most: 7, points: [0, 7] }]);
});

test('an entry is taken back until the next deal, and the other marks stand', () => {
  const play = declared([107, 107, 106], { everyoneScores: true });
  play.markAllRight();
  mark(play, false);
  for (const type of ['next', 'back', 'back']) play.play({ type });
  mark(play, true);
  expect(points(play)).toEqual([10, 10, 7]);
  for (const move of [{ type: 'reopen' }, { type: 'declare', player: 0, value: 99 }, { type: 'close' }])
    play.play(move);
  mark(play, true);
  expect(points(play)).toEqual([5, 10, 7]);
  play.play({ type: 'next' });
  expect(play.chooser).toBe(1);
  play.play({ type: 'deal', deal: DEAL });
  expect(play.play({ type: 'back' })).toBe(false);
});

test('only a match alone is charted, and one with nothing scored is not kept', async () => {
  const shell = testShell();
  for (const values of [[104], [107, 107]]) {
    const play = declared(values, {}, DEAL, shell);
    play.markAllRight();
    play.end();
  }
  dealt(1, {}, DEAL, shell).end();
  const history = await shell.history.summaries();
  expect([history.length, soloStatistics(history).byLarge]).toEqual([
    2,
    [{ large: 1, rounds: 1, share: 0.7 }],
  ]);
});

test('whatever is pressed, the record replays to the same match, and nobody gets more than the deal allows', () => {
  const player = fc.nat(3);
  const move = fc.oneof(
    fc
      .constantFrom('start', 'pause', 'stop', 'close', 'close', 'reopen', 'undo', 'back', 'next')
      .map((type) => ({ type })),
    fc.record({ type: fc.constant('declare'), player, value: fc.option(fc.integer({ min: 99, max: 109 })) }),
    fc.record({ type: fc.constantFrom('mark', 'unmark'), player, right: fc.boolean() }),
    fc.record({
      type: fc.constant('step'),
      first: fc.nat(5),
      second: fc.nat(5),
      op: fc.constantFrom('*', '+'),
    }),
    fc.constant({ type: 'deal', deal: DEAL }),
  );
  const holds = (moves, everyoneScores) => {
    const play = declared([107, 106, 100], { everyoneScores }, { ...DEAL, bestDistance: 1 });
    for (const each of moves) play.play(each);
    const stored = JSON.parse(JSON.stringify(play.table.last()));
    expect(replay(matchRules, matchFormat.read(stored).value).value).toEqual(play.state);
    for (const round of scoresSoFar(play.state).rounds)
      expect(Math.max(...round.points)).toBeLessThanOrEqual(round.most);
  };
  fc.assert(fc.property(fc.array(move, { minLength: 20, maxLength: 80 }), fc.boolean(), holds), {
    numRuns: 40,
  });
});
