import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { locale } from '../../i18n/locale.ts';
import { BadInput } from '../../ui/terminal/bad-input.ts';
import { runSolve } from './command.ts';

const TILES = ['25', '50', '75', '100', '3', '6'];
const FILE = 'Week 1\r\n\r\ntarget,a,b,c\r\n107,25,4,7\r\n24,3,x,1\r\n50,7,7,\r\n';
const FILE_ANSWERS = '25 4 7 → 107: 25 × 4 + 7 = 107\n7 7 → 50: 7 × 7 = 49 (1 away)\n';

/** Stands in for a standard stream. With `failure`, every write fails. */
function capture(name: 'stdout' | 'stderr', { isTTY = false, failure = '' } = {}): { text: string } {
  const stream = {
    text: '',
    isTTY,
    hasColors: () => true,
    on: () => stream,
    off: () => stream,
    write(text: string, done?: (error: unknown) => void) {
      stream.text += text;
      done?.(failure ? Object.assign(new Error(failure), { code: failure }) : null);
    },
  };
  vi.spyOn(process, name, 'get').mockReturnValue(stream as never);
  return stream;
}

function pipeIn(chunks: Iterable<Buffer> | AsyncIterable<Buffer>): void {
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from(chunks) as never);
}

let stdout: { text: string };
let stderr: { text: string };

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
    const exact = { value: 952, distance: 0, steps: expect.any(Array) };
    expect(
      stdout.text
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual([exact, exact]);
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
  ])('in %s, a byte at a time, is solved around its bad line', async (_, bytes) => {
    pipeIn([...bytes].map((byte) => Buffer.of(byte)));
    await runSolve([], { file: '-' });
    expect(stdout.text).toBe(FILE_ANSWERS);
    expect(stderr.text).toMatch(/^Line 5: .*“x”\.\n$/);
    expect(process.exitCode).toBe(2);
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
    pipeIn([Buffer.from('3 4 12\nbad line\n3 4 7\n')]);
    await runSolve([], { file: '-' });
    expect([closed.text, stderr.text, process.exitCode]).toEqual(['3 4 → 12: 4 × 3 = 12\n', '', undefined]);
  });

  test.each([
    [true, '\r\x1b[KSolving… 1 done\r\x1b[K'],
    [false, ''],
  ])('shows progress only on a terminal (%s), and erases it', async (isTTY, shown) => {
    let clock = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (clock += 1000));
    const progress = capture('stderr', { isTTY });
    pipeIn([Buffer.from('3 4 12\n')]);
    await runSolve([], { file: '-' });
    expect(progress.text).toBe(shown);
  });
});
