import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { replay, stateOf } from '../../../core/round.ts';
import { PRESETS } from '../../../solver/dealing/recipe.ts';
import { numbersRules } from '../../numbers/rules/index.ts';
import { numbersJobs } from '../../numbers/search/jobs.ts';
import { testShell } from '../../shell.testkit.ts';
import { soloShare } from '../progress/statistics.ts';
import { matchFormat } from '../rules/record.ts';
import { matchRules, scoresSoFar } from '../rules/rules.ts';
import { MatchPlay } from './play.ts';
import { roundToReview } from './review.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const DEAL = { tiles: [4, 7, 3, 2, 9, 25], target: 107, bestDistance: 0 };
/** It makes 106, and not 107. */
const NEAR_MISS = { tiles: [25, 4, 5, 1], target: 107, bestDistance: 1 };
const JUNIOR = { custom: { recipe: PRESETS.junior, seconds: 30 } };
const JUNIOR_DEAL = { tiles: [4, 3, 9, 5], target: 62, bestDistance: 0 };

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
  play.goOn();
  expect([play.state.phase.player, play.board.selection.value, play.board.notice.value]).toEqual([
    1,
    {},
    undefined,
  ]);
  play.playExpression('25*4*(3-2)');
  expect([play.state.phase.player, play.state.phase.board.steps]).toEqual([2, []]);
});

test.each([
  ['25*4+7', 107, DEAL, 2],
  ['9', 9, { tiles: [9, 3, 4], target: 10, bestDistance: 0 }, 0],
])(
  'the right working %s stays on show, and takes no keys, until the host goes on',
  (text, value, deal, steps) => {
    const play = declared([value, value], {}, deal);
    play.playExpression(text);
    for (const key of '3+4 ') play.board.press(key);
    expect(play.proven.value).toMatchObject({ player: 0, value, steps: { length: steps } });
    play.goOn();
    expect([play.proven.value, play.state.phase.player, play.state.phase.board.steps]).toEqual([
      undefined,
      1,
      [],
    ]);
    play.playExpression(text);
    play.play({ type: 'back' });
    expect([play.proven.value, play.state.phase.player]).toEqual([undefined, 1]);
  },
);

test('a tap declares the target in place of any other number, and the next takes it back', () => {
  const play = declared([104, null]);
  play.play({ type: 'reopen' });
  for (const player of [0, 1]) play.toggleTarget(player);
  expect(play.state.phase.bout.declared).toEqual([107, 107]);
  play.toggleTarget(1);
  expect(play.state.phase.bout.declared).toEqual([107, null]);
});

test.each([
  ['a working that is right', 107, '25*4+7', [], [100, 107], 107],
  ['one that went wrong', 107, '25*4+9 ', [false], [100, 109], 109],
  ['one that passed through the target', 109, '25*4+7+2 ', [], [100, 107], 107],
  ['a number marked right from paper', 104, '', [true], [], 104],
  ['no number', null, '', [], [], null],
])('a match alone is reviewed on %s', async (_, number, keys, marks, results, value) => {
  const play = declared([number]);
  for (const key of keys) play.board.press(key);
  mark(play, ...marks);
  const { puzzle, phase } = play.state;
  const round = await roundToReview(async (job, ...args) => numbersJobs[job](...args), puzzle, phase.bout);
  expect([stateOf(numbersRules, round).steps.map(({ result }) => result), round.result.value]).toEqual([
    results,
    value,
  ]);
});

test('all who declared one number are marked at once, whoever stands between them', () => {
  const play = declared([110, 104, 110]);
  mark(play, false);
  play.markAllRight();
  expect(points(play)).toEqual([7, 0, 7]);
});

test('a number that the tiles cannot make is not marked right', () => {
  const play = declared([107, 106], {}, NEAR_MISS);
  expect([mark(play, true), play.objection.value]).toEqual([[false], 'These numbers cannot make 107.']);
  mark(play, false, true);
  expect(scoresSoFar(play.state).rounds).toEqual([{ large: 1, most: 7, points: [0, 7] }]);
});

test.each([
  ['on the way to a target that they can', 61, JUNIOR, JUNIOR_DEAL],
  ['without division', 5, JUNIOR, { tiles: [10, 2], target: 8, bestDistance: 0 }],
  [
    'with every tile used',
    20,
    { custom: { recipe: PRESETS['24'] } },
    { tiles: [20, 4], target: 24, bestDistance: 0 },
  ],
])('nor is one that they cannot make %s', (_, value, terms, deal) => {
  const play = declared([value, value], terms, deal);
  mark(play, true);
  play.markAllRight();
  expect([play.state.phase.bout.marks, play.objection.value]).toEqual([
    [],
    `These numbers cannot make ${value}.`,
  ]);
});

test('an entry is taken back until the next clock starts, and the other marks stand', () => {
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
  play.play({ type: 'start' });
  expect(play.play({ type: 'back' })).toBe(false);
});

test('Take back undoes all the marks of one press, and no other', () => {
  const play = declared(Array(20).fill(107));
  mark(play, false);
  play.markAllRight();
  play.play({ type: 'back' });
  expect([play.state.phase.bout.marks.length, play.alike.length]).toEqual([1, 19]);
  play.markAllRight();
  for (const move of [{ type: 'reopen' }, { type: 'unmark', player: 1 }, { type: 'close' }]) play.play(move);
  mark(play, true);
  for (const type of ['back', 'back']) play.play({ type });
  expect(play.state.phase.bout.marks).toMatchObject([{ right: false }]);
});

test('where the next deal comes by itself, Next round is taken back until the clock starts', async () => {
  const play = declared([62], JUNIOR, JUNIOR_DEAL);
  mark(play, true);
  play.play({ type: 'next' });
  await vi.advanceTimersByTimeAsync(0);
  expect(play.state.phase.name).toBe('ready');
  play.play({ type: 'back' });
  expect([play.state.phase.name, scoresSoFar(play.state).rounds.length]).toEqual(['scored', 1]);
});

test('a match of release 1.1.0 keeps its scores, though it holds marks that are now refused', () => {
  const stored = JSON.parse(
    readFileSync(new URL('../../../storage/fixtures/match-v2.json', import.meta.url), 'utf8'),
  );
  const { value } = matchFormat.read(stored);
  expect(value).toEqual(stored);
  expect(matchRules.outcome(replay(matchRules, value).value)).toEqual(stored.result);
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
  expect([history.length, soloShare(history).overall]).toEqual([2, 0.7]);
  expect(shell.attemptsIn(history)).toEqual([{ large: 1, solved: false }]);
});

test('a match alone counts by large numbers where its deal could be solved, and is solved by the target', async () => {
  const shell = testShell();
  for (const [value, right, deal] of [
    [107, true, DEAL],
    [107, false, DEAL],
    [106, true, NEAR_MISS],
  ]) {
    const play = declared([value], {}, deal, shell);
    mark(play, right);
    play.end();
    vi.advanceTimersByTime(1);
  }
  expect(shell.attemptsIn(await shell.history.summaries())).toEqual([
    { large: 1, solved: true },
    { large: 1, solved: false },
  ]);
});

test.each([
  [{ recipe: PRESETS.classic }],
  [{ recipe: PRESETS.classic, seconds: 30 }],
  [{ recipe: PRESETS.countdown }],
  [{ recipe: PRESETS.countdown, seconds: 120 }],
  [{ recipe: { ...PRESETS.countdown, level: 'gentle' }, seconds: 30 }],
  [{ recipe: { ...PRESETS.countdown, ops: ['+', '*'] }, seconds: 30 }],
])('a match alone that is not as on television is in none of its figures (%#)', async (custom) => {
  const shell = testShell();
  const play = declared([107], { custom }, DEAL, shell);
  mark(play, true);
  play.end();
  const history = await shell.history.summaries();
  expect([history.length, soloShare(history), shell.attemptsIn(history)]).toEqual([1, undefined, []]);
});

test('whatever is pressed, the record replays to the same match, and nobody gets more than the deal allows', () => {
  const player = fc.nat(3);
  const move = fc.oneof(
    fc
      .constantFrom('start', 'pause', 'stop', 'close', 'close', 'reopen', 'undo', 'back', 'next')
      .map((type) => ({ type })),
    fc.record({ type: fc.constant('declare'), player, value: fc.option(fc.integer({ min: 99, max: 109 })) }),
    fc.record({ type: fc.constantFrom('mark', 'unmark'), player, right: fc.boolean(), all: fc.boolean() }),
    fc.record({
      type: fc.constant('step'),
      first: fc.nat(5),
      second: fc.nat(5),
      op: fc.constantFrom('*', '+'),
    }),
    fc.constant({ type: 'deal', deal: DEAL }),
  );
  const holds = (moves, everyoneScores) => {
    const play = declared([107, 106, 100], { everyoneScores }, NEAR_MISS);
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
