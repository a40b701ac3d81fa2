// Files as data sets and classes have them. The Parquet sample was written by pyarrow, with a codec to each column.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import iconv from 'iconv-lite';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { runCheck } from './check.ts';
import { runSolve } from './solve.ts';
import { capture, pipeIn } from './streams.testkit.ts';

const sample = (name: string) => fileURLToPath(new URL(`file/samples/${name}`, import.meta.url));

let stdout: { text: string };
let stderr: { text: string };

function piped(...pieces: (string | Buffer)[]): string {
  pipeIn(pieces.map((piece) => Buffer.from(piece)));
  return '-';
}

async function results(run: typeof runCheck, file: string, flags = {}) {
  await run([], { file, json: true, ...flags });
  return stdout.text.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
}

beforeEach(() => {
  stdout = capture('stdout');
  stderr = capture('stderr');
});

afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

describe('a column is taken only if its name, or a flag, says what it is', () => {
  test.each([
    [
      'a score',
      runSolve,
      () => sample('scored.csv'),
      /--target-field.*“round”, “tiles”, “aim”, “score”/,
      { targetField: 'aim' },
      [{ numbers: [25, 4, 7], target: 107 }, { target: 159 }],
    ],
    [
      'an answer key',
      runCheck,
      () => sample('marked.csv'),
      /--answer-field.*“solution”, “student”/,
      { answerField: 'student' },
      [{ code: 'missedTarget' }, { code: 'correct' }],
    ],
    [
      'an id',
      runSolve,
      () => piped('1,"25 4 7",107\n'),
      /“1”, “25 4 7”, “107”.*--numbers-field/,
      { numbersField: '2', targetField: '3' },
      [{ numbers: [25, 4, 7], target: 107 }],
    ],
    [
      'an input',
      runSolve,
      () => piped('{"input":"6,7,9","output":"51"}\n'),
      /--target-field.*“input”, “output”/,
      { numbersField: 'input', targetField: 'output' },
      [{ numbers: [6, 7, 9], target: 51 }],
    ],
  ])('not %s', async (_, run, file, reason, flags, expected) => {
    await expect(results(run, file())).rejects.toThrow(reason);
    expect([stdout.text, stderr.text]).toEqual(['', '']);
    expect(await results(run, file(), flags)).toMatchObject(expected);
  });

  test('a later record that lacks the column is one bad line', async () => {
    const right = '{"nums":[6,7,9],"target":51,"run":{"response":"6*7+9"}}\n';
    const file = piped(right, right.replace('response', 'error'), right);
    expect(await results(runCheck, file)).toMatchObject([{ row: 1 }, { row: 3 }]);
    expect(stderr.text).toMatch(/^Line 2: No column is named as the answer/);
  });
});

test.each(['25,,7,107', ',4,7,107', '25,4,7,'])(
  'with no header, %j is a bad line wherever it stands',
  async (row) => {
    const file = piped(`${row}\n50,3,9,159\n${row}\n`);
    expect(await results(runSolve, file)).toMatchObject([{ numbers: [50, 3, 9], row: 2 }]);
    expect(stderr.text).toMatch(/^Line 1: Cell \d is empty.*\nLine 3: Cell \d is empty.*\n$/);
    expect(process.exitCode).toBe(2);
  },
);

test.each([
  [
    'results.json',
    [
      ['a', 'correct'],
      ['b', 'noAnswer'],
    ],
    '1 of 2 correct (50%). correct: 1, noAnswer: 1.\n',
    1,
  ],
  [
    'nested.jsonl',
    [
      [1, 'correct'],
      [2, 'correct'],
    ],
    '2 of 2 correct (100%). correct: 2.\n',
    undefined,
  ],
  [
    'replies.parquet',
    [
      [1, 'correct'],
      [2, 'noAnswer'],
      ['1152921504606846976', 'missedTarget'],
    ],
    '1 of 3 correct (33.3%). correct: 1, missedTarget: 1, noAnswer: 1.\n',
    1,
  ],
])('%s is graded, with its ids and one summary', async (name, grades, summary, status) => {
  const expected = grades.map(([id, code], at) => ({ id, code, row: at + 1 }));
  expect(await results(runCheck, sample(name))).toMatchObject(expected);
  expect([stderr.text, process.exitCode]).toEqual([summary, status]);
});

test('solve gives a table’s ids, and counts rows rather than lines', async () => {
  expect(await results(runSolve, sample('notes.csv'))).toMatchObject([
    { id: '#1', row: 1 },
    { id: '2', row: 2 },
    { id: '3', row: 3 },
  ]);
});

test('Parquet through a pipe is refused', async () => {
  await expect(results(runCheck, piped(readFileSync(sample('replies.parquet'))))).rejects.toThrow(
    'not a pipe',
  );
});

test('an id or an answer sends no control character to the terminal', async () => {
  stdout = capture('stdout', { isTTY: true });
  const id = '\x1b[2J\x9b2J\u202e';
  const file = piped(JSON.stringify({ id, nums: [6], target: 6, response: `<answer>${id}</answer>` }));
  expect(await results(runCheck, file)).toMatchObject([{ id, code: 'unreadable' }]);
  expect(stdout.text.trim()).not.toMatch(/[\p{Cc}\u202e]/u);
});

test('each verdict is given as soon as its line is sent', async () => {
  async function* conversation(): AsyncGenerator<Buffer> {
    for (const row of [1, 2]) {
      yield Buffer.from('{"nums":[6,7,9],"target":51,"response":"So 6×7+9 ✅"}\n');
      await vi.waitUntil(() => stdout.text.includes(`"row":${row}`), { timeout: 30_000 });
    }
  }
  pipeIn(conversation());
  expect(await results(runCheck, '-')).toMatchObject([{ correct: true }, { correct: true }]);
});

describe('an encoding', () => {
  const [START, LATE] = ['numbers,target,answer\n6 7 9,51,6*7+9\n', '6 7 9,51,6×7+9\n'];
  const BOTH_CORRECT = [{ correct: true }, { correct: true }];

  test.each(['windows-1252', 'gbk'])(
    'such as %s, which the start does not show, gives no verdict until it is named',
    async (encoding) => {
      const file = () => piped(START, iconv.encode(LATE, encoding));
      expect(await results(runCheck, file())).toMatchObject([{ correct: true }]);
      expect(stderr.text).toMatch(/^Line 3: .*--encoding/);
      expect(process.exitCode).toBe(2);
      stdout.text = '';
      expect(await results(runCheck, file(), { encoding })).toMatchObject(BOTH_CORRECT);
    },
  );

  test.each([
    ['windows-1252', START],
    ['gbk', START.replace('numbers,target,answer', '数字,目标,答案')],
  ])('such as %s is read if the start shows it', async (encoding, start) => {
    expect(await results(runCheck, piped(iconv.encode(start + LATE, encoding)))).toMatchObject(BOTH_CORRECT);
  });

  test('that one sign is too little to tell gives no verdict either', async () => {
    expect(await results(runCheck, piped(iconv.encode(START + LATE, 'gbk')))).toMatchObject([{ row: 1 }]);
    expect(stderr.text).toMatch(/^Line 3: .*--encoding/);
  });

  test('that does not decode stops a JSON document', async () => {
    const file = piped('[\n', iconv.encode('{"nums":[6,7],"target":42,"answer":"6×7"}]', 'gbk'));
    await expect(results(runCheck, file)).rejects.toThrow('--encoding');
  });

  test('of UTF-8 is right wherever a piece ends, even if the text holds U+FFFD', async () => {
    const bytes = Buffer.from(`${START}6 7 9,51,𝒪\ufffd<answer>6×7+9</answer>\n`);
    for (let cut = bytes.indexOf('𝒪'); cut <= bytes.indexOf('7+9<'); cut++) {
      stdout.text = '';
      expect(await results(runCheck, piped(bytes.subarray(0, cut), bytes.subarray(cut)))).toMatchObject(
        BOTH_CORRECT,
      );
    }
  });
});
