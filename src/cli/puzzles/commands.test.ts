import { tmpdir } from 'node:os';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { locale } from '../../i18n/locale.ts';
import { check, difficulty, generate } from '../../index.ts';
import { BadInput } from '../../ui/terminal/bad-input.ts';
import { runCheck } from './check.ts';
import { runGenerate } from './generate.ts';
import { runSolve } from './solve.ts';
import { capture, pipeIn } from './streams.testkit.ts';

const TILES = ['25', '50', '75', '100', '3', '6'];
const FILE = 'Week 1\r\n\r\ntarget,a,b,c\r\n107,25,4,7\r\n24,3,x,1\r\n50,7,7,\r\n';
const FILE_ANSWERS = '25 4 7 → 107: 25 × 4 + 7 = 107\n7 7 → 50: 7 × 7 = 49 (1 away)\n';

let stdout: { text: string };
let stderr: { text: string };

const jsonLines = () =>
  stdout.text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

beforeEach(() => {
  stdout = capture('stdout');
  stderr = capture('stderr');
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  locale.value = 'en';
  process.exitCode = undefined;
});

describe('one puzzle', () => {
  test('is shown as an expression and as steps', async () => {
    await runSolve(['4,7,3', '2', '9', '25'], { target: '107' });
    expect(stdout.text).toBe('25 × 4 + 7 = 107\n  25 × 4 = 100\n  100 + 7 = 107\n');
  });

  test.each([
    ['en', 'No exact solution. The closest is 675, 272 away.'],
    ['tr', 'Tam çözüm yok. En yakın sonuç 675, fark 272.'],
    ['zh', '没有精确解。最接近的是 675，相差 272。'],
  ] as const)('says in %s that there is no exact solution', async (language, firstLine) => {
    locale.value = language;
    await runSolve(['1', '1', '2', '2', '3', '25'], { target: '947', all: true });
    expect(stdout.text.split('\n')[0]).toBe(firstLine);
    expect(process.exitCode).toBeUndefined();
  });

  test('--all --json prints one solution a line', async () => {
    await runSolve(TILES, { target: '952', all: true, json: true });
    const expression = expect.stringMatching(/^[-+*/()\d ]+$/);
    const exact = {
      value: 952,
      distance: 0,
      steps: expect.any(Array),
      numbers: TILES.map(Number),
      target: 952,
      expression,
    };
    expect(jsonLines()).toEqual([exact, exact]);
  });

  test('is plain on a terminal under NO_COLOR', async () => {
    vi.stubEnv('NO_COLOR', '1');
    const terminal = capture('stdout', { isTTY: true });
    await runSolve(['7'], { target: '7' });
    expect(terminal.text).toBe('7 = 7\n');
  });

  test.each([
    [[], {}, 'Give the numbers and a target'],
    [TILES, {}, 'Give a target'],
    [['2.5'], { target: '9' }, '“2.5”'],
    [TILES, { target: '1e3' }, '“1e3”'],
    [[...TILES, '7'], { target: '9', all: true }, 'with --all the limit is 6'],
    [TILES, { file: '-' }, 'not both'],
    [[], { file: join(tmpdir(), 'zihin-no-such-file.csv') }, 'zihin-no-such-file.csv: '],
    [[], { file: tmpdir() }, `${tmpdir()}: `],
  ])('refuses %j with %j', async (numbers, options, reason) => {
    const error = await runSolve(numbers, options).catch((thrown: unknown) => thrown);
    expect(error).toBeInstanceOf(BadInput);
    expect(String(error)).toContain(reason);
    expect(stdout.text).toBe('');
  });
});

describe('a file', () => {
  test.each([
    ['UTF-8', Buffer.from(FILE)],
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${FILE}`)],
    ['UTF-16LE', Buffer.from(`\ufeff${FILE}`, 'utf16le')],
    ['UTF-16BE without a BOM', Buffer.from(FILE, 'utf16le').swap16()],
    ['old Mac line ends', Buffer.from(FILE.replaceAll('\n', '').trim())],
  ])('in %s, in small pieces, is solved around its bad line', async (_, bytes) => {
    pipeIn([bytes.subarray(0, 31), ...[...bytes.subarray(31)].map((byte) => Buffer.of(byte))]);
    await runSolve([], { file: '-' });
    expect(stdout.text).toBe(FILE_ANSWERS);
    expect(stderr.text).toMatch(/^Line 5: “x” .*\.\n$/);
    expect(process.exitCode).toBe(2);
  });

  test('in the Turkish Windows code page has its header and signs read', async () => {
    pipeIn([iconv.encode('Sıra;Taş 1;Taş 2;Hedef;Yanıt\r\n1;3;4;12;3×4\r\n', 'win1254')]);
    await runCheck([], { file: '-', useAll: true });
    expect(stdout.text).toBe('3 4 → 12: Correct.\n');
  });

  test('in the Chinese Windows code page has its header read', async () => {
    pipeIn([Buffer.concat([Buffer.from('c4bfb1ea', 'hex'), Buffer.from(',a,b\n12,3,4\n')])]);
    await runSolve([], { file: '-' });
    expect(stdout.text).toBe('3 4 → 12: 4 × 3 = 12\n');
  });

  test.each([
    ['', 'no puzzles'],
    ['a,b,target\n', 'no puzzles'],
    ['PK\x03\x04\0\0', 'not a text file'],
  ])('holding %j is refused', async (text, reason) => {
    pipeIn([Buffer.from(text)]);
    await expect(runSolve([], { file: '-' })).rejects.toThrow(reason);
  });

  test.each([
    ['[', ']'],
    ['{"a":', '}'],
  ])('with %s nested 5,000 deep has one bad line', async (open, close) => {
    const deep = `${open.repeat(5000)}1${close.repeat(5000)}`;
    pipeIn([Buffer.from(`{"nums":${deep},"target":1}\n{"nums":[3,4],"target":12,"notes":[[{"a":[1]}]]}\n`)]);
    await runSolve([], { file: '-' });
    expect([stderr.text, stdout.text, process.exitCode]).toEqual([
      'Line 1: This JSON is nested more than 100 levels deep.\n',
      '3 4 → 12: 4 × 3 = 12\n',
      2,
    ]);
  });

  test('is answered before it ends', async () => {
    async function* slowly(): AsyncGenerator<Buffer> {
      yield Buffer.from('3 4 12\n');
      await vi.waitUntil(() => stdout.text !== '', { timeout: 30_000 });
      yield Buffer.from('3 4 7\n');
    }
    pipeIn(slowly());
    await runSolve([], { file: '-' });
    expect(stdout.text).toBe('3 4 → 12: 4 × 3 = 12\n3 4 → 7: 4 + 3 = 7\n');
  });

  test('is dropped quietly when the reader has gone', async () => {
    const closed = capture('stdout', { failure: 'EPIPE' });
    pipeIn([Buffer.from(`${'3 4 12\n'.repeat(5000)}bad line\n`)]);
    await runSolve([], { file: '-' });
    expect(closed.text).toMatch(/^(3 4 → 12: 4 × 3 = 12\n){1,1000}$/);
    expect([stderr.text, process.exitCode]).toEqual(['', undefined]);
  });

  test.each([
    [true, /^(\r.\[KSolving… 1 done)+\r.\[K$/],
    [false, /^$/],
  ])('shows progress only on a terminal (%s), and erases it', async (isTTY, shown) => {
    vi.stubEnv('TERM', 'xterm');
    let clock = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (clock += 1000));
    const progress = capture('stderr', { isTTY });
    pipeIn([Buffer.from('3 4 12\n')]);
    await runSolve([], { file: '-' });
    expect(progress.text).toMatch(shown);
  });
});

test('a file of nothing but bad lines stops after 20, with the likely causes', async () => {
  pipeIn([Buffer.from('1;2;x;y\n'.repeat(500))]);
  await expect(runSolve([], { file: '-' })).rejects.toThrow('name the columns in a header');
  expect(stderr.text.match(/^Line/gm)).toHaveLength(20);
});

describe('rules', () => {
  test('--fractions solves 3 3 8 8', async () => {
    await runSolve(['3 3 8 8'], { target: '24', useAll: true, fractions: true });
    expect(stdout.text).toBe('8 ÷ (3 − 8 ÷ 3) = 24\n  8 ÷ 3 = 8/3\n  3 − 8/3 = 1/3\n  8 ÷ (1/3) = 24\n');
  });

  test('hold for each line of a file, as does --target', async () => {
    pipeIn([Buffer.from('4 6 1\n24 1 2\n')]);
    await runSolve([], { file: '-', target: '24', useAll: true, ops: '- +' });
    expect(stdout.text).toMatch(
      /^4 6 1 → 24: [\d +]+= 11 \(13 away\)\n24 1 2 → 24: [\d +−]+= 2[35] \(1 away\)\n$/,
    );
  });

  test.each([
    [['3 7'], { ops: '/', useAll: true }, 'cannot all be used with ÷ alone'],
    [['3 7'], { ops: '^' }, '“^”'],
    [[...TILES, '7'], { fractions: true }, 'with --fractions the limit is 6'],
  ])('refuse %j with %j', async (numbers, rules, reason) => {
    await expect(runSolve(numbers, { target: '9', ...rules })).rejects.toThrow(reason);
  });
});

describe('check', () => {
  test.each([
    ['25*4+7', {}, 'Correct.\n  25 × 4 = 100\n  100 + 7 = 107\n', undefined],
    ['25*4', {}, 'Wrong. That makes 100, not 107.\n  25 × 4 = 100\n', 1],
    ['100+7', {}, 'Wrong. 100 is not one of the numbers.\n', 1],
    ['25*4+7', { useAll: true }, 'Wrong. Every number must be used. Left over: 3.\n', 1],
    ['25*4+7', { ops: '+-' }, 'Wrong. × is not allowed in this puzzle.\n', 1],
    ['So <answer>25*4+7</answer>', {}, 'Correct.\n  25 × 4 = 100\n  100 + 7 = 107\n', undefined],
    ['25**4', {}, 'Unreadable. “*” does not belong there.\n', 1],
    ['I give up.', {}, 'No answer. The reply commits to no expression.\n', 1],
    ['4/3', { fractions: true }, 'Wrong. That makes 4/3, not 107.\n  4 ÷ 3 = 4/3\n', 1],
  ])('%j with %j', async (answer, rules, printed, status) => {
    await runCheck(['25 4 7 3'], { target: '107', answer, ...rules });
    expect([stdout.text, process.exitCode]).toEqual([printed, status]);
  });

  test('--json gives the result of the library, in any language, and whether it is correct', async () => {
    locale.value = 'tr';
    const answers = ['4*6', '4+6', '4*7'];
    pipeIn(answers.map((answer) => Buffer.from(`${JSON.stringify({ nums: [4, 6], answer })}\n`)));
    await runCheck([], { file: '-', target: '24', json: true });
    expect(jsonLines()).toEqual(
      answers.map((answer, at) => ({
        ...check([4, 6], answer),
        correct: at === 0,
        code: ['correct', 'missedTarget', 'wrongNumbers'][at],
        found: 'bare',
        answer,
        row: at + 1,
      })),
    );
    expect(process.exitCode).toBe(1);
  });

  test('a bad line outweighs a wrong answer, and is left out of the summary', async () => {
    pipeIn([Buffer.from('numbers,target,answer\n4 x,24,4\n4 6,24,4*6\n4 6,24,\n')]);
    await runCheck([], { file: '-' });
    expect(stdout.text).toBe(
      '4 6 → 24: Correct.\n4 6 → 24: No answer. The reply commits to no expression.\n',
    );
    expect(stderr.text.split('\n').slice(1)).toEqual([
      '1 of 2 correct (50%). correct: 1, noAnswer: 1. Bad rows, which are not counted: 1.',
      '',
    ]);
    expect(process.exitCode).toBe(2);
  });

  test.each([
    [['4 6'], { target: '24' }, 'Give the answer'],
    [[], { file: '-', answer: '4' }, 'not both'],
    [[], { file: '-', target: '0' }, '“0”'],
    [[], { file: '-', target: '9', targetField: 'aim' }, 'not both'],
    [[], { file: '-', encoding: 'klingon' }, '“klingon”'],
    [['4 6'], { target: '24', answer: '4', answerField: 'a' }, 'need --file'],
  ])('refuses %j with %j', async (numbers, flags, reason) => {
    pipeIn([Buffer.from('4 6 24')]);
    await expect(runCheck(numbers, flags)).rejects.toThrow(reason);
  });
});

describe('generate', () => {
  test('deals what the library does', async () => {
    const flags = { preset: 'Junior', tiles: '3', small: '2-9', target: '20-40', ops: '- *' };
    await runGenerate({ ...flags, count: '5', seed: '-7', json: true });
    const recipe = { preset: 'junior', tiles: 3, small: { min: 2, max: 9 }, target: { min: 20, max: 40 } };
    expect(jsonLines()).toEqual(generate({ ...recipe, ops: ['-', '*'] }, { count: 5, seed: -7 }));
  });

  test.each([false, true])(
    'prints what solve reads, which prints what check reads (--json: %s)',
    async (json) => {
      const pipeOn = () => {
        pipeIn([Buffer.from(stdout.text)]);
        stdout.text = '';
      };
      await runGenerate({ preset: 'starter', count: '30', seed: '1', json });
      pipeOn();
      await runSolve([], { file: '-', json: true });
      expect(jsonLines()).toMatchObject(generate({ preset: 'starter' }, { count: 30, seed: 1 }));
      pipeOn();
      await runCheck([], { file: '-', json: true });
      expect(jsonLines().filter(({ correct }) => correct)).toHaveLength(30);
      expect(stderr.text).toBe('30 of 30 correct (100%). correct: 30.\n');
    },
  );

  test('--solved rates what the model can, and prints what check reads', async () => {
    const flags = { preset: '24', small: '3-8', fractions: true, solved: true, json: true };
    await runGenerate({ ...flags, count: '100', seed: '3' });
    const deals = jsonLines();
    const unrated = deals.filter((deal) => !('difficulty' in deal));
    expect(unrated.map(({ numbers }) => numbers.sort().join(' ')).sort()).toEqual([
      '3 3 7 7',
      '3 3 8 8',
      '4 4 7 7',
    ]);
    for (const { numbers, distance, difficulty: rating = 1 } of deals)
      expect([distance, rating]).toEqual([0, difficulty(numbers, 24, { useAll: true })]);
    pipeIn([Buffer.from(stdout.text)]);
    await runCheck([], { file: '-', useAll: true, fractions: true });
    expect(stderr.text).toBe('100 of 100 correct (100%). correct: 100.\n');
  });

  test('--solved says the same in words', async () => {
    await runGenerate({ preset: 'starter', tiles: '2', small: '3-3', solved: true });
    expect(stdout.text).toMatch(/^3 3 → 6: 3 \+ 3 = 6 \(difficulty 0\.\d\d\)\n$/);
  });

  test.each([
    [{ count: '0' }, '--count'],
    [{ seed: '1.5' }, '--seed'],
    [{ level: 'tough' }, '“tough”'],
    [{ preset: 'starter', tiles: '2', small: '1-2', count: '50' }, 'of the 50 deals were found'],
  ])('refuses %j, and prints nothing', async (flags, reason) => {
    await expect(runGenerate(flags)).rejects.toThrow(reason);
    expect(stdout.text).toBe('');
  });
});
