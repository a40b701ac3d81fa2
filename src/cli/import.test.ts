import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { replay } from '../core/round.ts';
import { numbersRules as numbers } from '../games/numbers/rules/index.ts';
import { recallRules as recall } from '../games/recall/rules/index.ts';
import { exported, imported, testShell, upToDate } from '../games/shell.testkit.ts';
import { BACKUP_LIMITS } from '../storage/backup/contents.ts';
import { describeImport } from '../storage/backup/describe.ts';
import { exportBackup } from '../storage/backup/export.ts';
import { mergeBackup } from '../storage/backup/merge.ts';
import { recognise } from '../storage/backup/players.ts';
import { readBackup } from '../storage/backup/read.ts';
import { quotaError } from '../storage/player.testkit.ts';
import { decode } from './decode.ts';

const FIXTURE = readFileSync(new URL('../storage/fixtures/backup-v1.json', import.meta.url), 'utf8');
const file = JSON.parse(FIXTURE);
const read = (content, shell = testShell()) =>
  readBackup(shell, {
    size: content.length,
    text: () => decode([Buffer.from(content)], { unicodeOnly: true }),
  });

async function afterImports(...files) {
  const shell = testShell();
  for (const content of files) await imported(shell, content);
  return exported(shell);
}

test('a backup of format 1 opens whole, and its rounds replay to their results', async () => {
  expect(await afterImports(file)).toEqual(upToDate(file));
  expect(new Set(file.rounds.map(({ game, mode }) => `${game} ${mode}`)).size).toBe(7);
  for (const round of file.rounds) {
    const game = { numbers, recall }[round.game];
    expect(game.outcome(replay(game, round).value)).toEqual(round.result);
  }
});

test('importing twice is as once, and order does not matter', async () => {
  const parts = fc
    .record({ rounds: fc.shuffledSubarray(file.rounds), scores: fc.shuffledSubarray(file.scores) })
    .map((part) => ({ ...file, ...part }));
  await fc.assert(
    fc.asyncProperty(parts, parts, async (a, b) => {
      const merged = await afterImports(a, b);
      expect(await afterImports(b, a, b)).toEqual({ ...merged, id: expect.any(String) });
      expect(merged.rounds).toHaveLength(new Set([...a.rounds, ...b.rounds]).size);
    }),
    { numRuns: 30 },
  );
});

test('settings and the name already on the device win', async () => {
  const merged = await afterImports(
    { ...file, name: 'IŞIK', settings: { theme: 'light' } },
    { ...file, settings: { theme: 'dark', shortcuts: false } },
  );
  expect([merged.name, merged.settings]).toEqual(['IŞIK', { theme: 'light', shortcuts: false }]);
});

test('a bare leaderboard is taken, and the latest 1,000 stay', async () => {
  const scores = Array.from({ length: 1200 }, (_, ts) => ({ ts, target: 100, score: 1 }));
  expect((await afterImports(scores.slice(500), scores.slice(0, 700))).scores).toEqual(scores.slice(200));
});

test('an earlier score is the same score with its keys in another order', async () => {
  const merged = await afterImports(
    [{ ts: 1, target: 100, score: 5, best: { a: 1, b: 2 } }],
    [{ best: { b: 2, a: 1 }, score: 5, target: 100, ts: 1 }],
  );
  expect(merged.scores).toHaveLength(1);
});

const pretty = JSON.stringify(file, null, '\t').replaceAll('\n', '\r\n');
test.each([
  ['a BOM and CRLF', `\ufeff${pretty}`],
  ['UTF-16 LE', Buffer.from(`\ufeff${pretty}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\ufeff${pretty}`, 'utf16le').swap16()],
  ['UTF-16 with no BOM', Buffer.from(pretty, 'utf16le')],
])('a file saved with %s reads the same', async (_, content) => {
  const shell = testShell();
  const { value } = await read(content, shell);
  await mergeBackup(shell, value, await recognise(shell, value));
  expect(await exported(shell)).toEqual(upToDate(file));
});

const changed = (part) => JSON.stringify({ ...file, ...part });
test.each([
  [' \n', { code: 'empty' }],
  [FIXTURE.slice(0, -20), { code: 'broken' }],
  [Buffer.from(FIXTURE).subarray(0, Buffer.from(FIXTURE).indexOf('ş') + 1), { code: 'broken' }],
  [`${FIXTURE}${FIXTURE}`, { code: 'broken' }],
  ['a,b\n1,2', { code: 'foreign' }],
  ['{"version":1}', { code: 'foreign' }],
  ['[1,2]', { code: 'foreign' }],
  [Buffer.from(changed({ name: 'Müge' }), 'latin1'), { code: 'encoding' }],
  [changed({ version: 4 }), { code: 'newer' }],
  [changed({ scores: 5 }), { code: 'badPart', part: 'scores' }],
  [changed({ rounds: {} }), { code: 'badPart', part: 'rounds' }],
])('bad file %# is refused with its cause', async (content, reason) =>
  expect((await read(content)).reason).toEqual(reason),
);

test('a file over 2,000 MB is refused unread', async () => {
  const unread = { size: 2_000_000_001, text: () => expect.unreachable() };
  expect((await readBackup(testShell(), unread)).reason).toEqual({ code: 'tooLarge' });
});

test.each([
  ['records', file.rounds.length + file.packs.length, 'tooManyRecords'],
  ['megabytes', 0.01, 'tooLarge'],
])('export and import have the same limit of %s', async (limit, enough, code) => {
  const shell = testShell();
  await imported(shell, file);
  const limits = { ...BACKUP_LIMITS };
  const outcomes = async (most) => {
    BACKUP_LIMITS[limit] = most;
    return [(await exportBackup(shell)).reason, (await read(FIXTURE)).reason?.code];
  };
  const found = [await outcomes(enough), await outcomes(enough * 0.8)];
  Object.assign(BACKUP_LIMITS, limits);
  expect(found).toEqual([
    [undefined, undefined],
    ['beyondLimits', code],
  ]);
});

const [round] = file.rounds;
test.each([
  ['rounds', { id: 'x' }],
  ['rounds', null],
  ['rounds', { ...round, id: 'x', date: '2026-02-31' }],
  ['rounds', { ...round, id: 'x', puzzle: { ...round.puzzle, tiles: [10_000, 7] } }],
  ['rounds', { ...round, id: 'x', puzzle: { ...round.puzzle, target: 1_000_000 } }],
  ['scores', { ts: 'x' }],
  [
    'packs',
    { ...file.packs[0], id: 'x', pictures: Array(2).fill({ name: 'a', data: 'https://example.org/a.png' }) },
  ],
])('bad record %# among the %s costs only itself, and is counted and kept aside', async (list, bad) => {
  const shell = testShell();
  const damaged = { ...file, [list]: file[list].toSpliced(1, 0, bad) };
  expect(describeImport(await imported(shell, damaged))).toBe(
    'Imported 8 new rounds (0 already here); merged 1 score and 1 picture set. 1 record could not be used, and was set aside.',
  );
  await imported(shell, damaged);
  expect(await afterImports(await exported(shell))).toEqual({ ...upToDate(file), setAside: [bad] });
});

test('of two different rounds with one id, the same one stands in any order, and the other is set aside', async () => {
  for (const rival of [
    { ...round, finishedAt: round.finishedAt + 1 },
    { ...round, origin: 'retry' },
  ]) {
    const [a, b] = [file, { ...file, rounds: [rival] }];
    const both = [rival, ...file.rounds];
    for (const files of [
      [a, b],
      [b, a],
      [b, a, b],
      [{ ...file, rounds: both }],
      [{ ...file, rounds: both.toReversed() }],
    ]) {
      expect(await afterImports(...files)).toEqual({ ...upToDate(file), setAside: [rival] });
    }
  }
});

test('a round with its keys in another order is the same round', async () => {
  const rounds = file.rounds.map((each) => Object.fromEntries(Object.entries(each).reverse()));
  expect(await afterImports(file, { ...file, rounds })).toEqual(upToDate(file));
});

test('one picture set, encoded by two browsers, is one set', async () => {
  const [set] = file.packs;
  const pictures = set.pictures.map(({ name }) => ({ name, data: 'data:image/png;base64,AAAA' }));
  expect(await afterImports(file, { ...file, packs: [{ ...set, pictures }] })).toEqual(upToDate(file));
});

test('an import that stops says what went in, and a second completes it', async () => {
  const shell = testShell();
  const { update } = shell.storage.sets;
  shell.storage.sets.update = () => Promise.reject(quotaError());
  expect(describeImport(await imported(shell, file))).toBe(
    'The import stopped partway: storage is full. Imported 8 new rounds (0 already here); merged 0 picture sets. Import the file again to add the rest.',
  );
  shell.storage.sets.update = update;
  expect((await imported(shell, file)).rounds).toEqual({ added: 0, known: 8 });
  expect(await exported(shell)).toEqual(upToDate(file));
});

test('many picture sets are imported with one reading of those already there', async () => {
  const shell = testShell();
  const readings = vi.spyOn(shell.storage.sets, 'read');
  const packs = Array.from({ length: 50 }, (_, id) => ({ ...file.packs[0], id: String(id) }));
  expect([(await imported(shell, { ...file, packs })).packs.added, readings.mock.calls.length]).toEqual([
    50, 1,
  ]);
});
