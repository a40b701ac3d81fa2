import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { testHost } from '../core/host.testkit.ts';
import { byFinish, replay } from '../core/round.ts';
import { numbers } from '../games/numbers/rules/index.ts';
import { recall } from '../games/recall/rules/index.ts';
import { exportBackup, mergeBackup, readBackup } from './backup.ts';

const FIXTURE = readFileSync(new URL('fixtures/backup-v1.json', import.meta.url), 'utf8');
const file = JSON.parse(FIXTURE);
const read = (content, size = content.length) => readBackup(size, async () => Buffer.from(content));

function device() {
  const { store, settings, history, keep } = testHost();
  const packs = new Map();
  const archive = {
    read: async () => ({ rounds: [...history.values()].sort(byFinish), unread: [] }),
    add: async (rounds) => rounds.filter((round) => !history.has(round.id) && keep(round)).length,
    packs: async () => [...packs.values()],
    addPack: async (pack) => packs.set(pack.id, pack),
  };
  return { store, settings, archive };
}

async function afterImports(...files) {
  const target = device();
  for (const content of files) await mergeBackup(target, (await read(JSON.stringify(content))).value);
  return JSON.parse((await exportBackup(target)).text);
}

test('a backup of format 1 opens whole, and its rounds replay to their results', async () => {
  expect(await afterImports(file)).toEqual(file);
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
      expect(await afterImports(b, a, b)).toEqual(merged);
      expect(merged.rounds).toHaveLength(new Set([...a.rounds, ...b.rounds]).size);
    }),
    { numRuns: 30 },
  );
});

test('settings and the name already on the device win', async () => {
  const merged = await afterImports(
    { ...file, name: 'Ece', settings: { theme: 'light' } },
    { ...file, settings: { theme: 'dark', shortcuts: false } },
  );
  expect([merged.name, merged.settings]).toEqual(['Ece', { theme: 'light', shortcuts: false }]);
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
])('a file saved with %s reads the same', async (_, content) =>
  expect(await read(content)).toEqual(await read(FIXTURE)),
);

const changed = (part) => JSON.stringify({ ...file, ...part });
test.each([
  [' \n', { code: 'empty' }],
  [FIXTURE.slice(0, -20), { code: 'broken' }],
  ['a,b\n1,2', { code: 'foreign' }],
  ['{"version":1}', { code: 'foreign' }],
  ['[1,2]', { code: 'foreign' }],
  [JSON.stringify([file.scores[0], { ts: 'x' }]), { code: 'badPart', part: 'scores', position: 2 }],
  [Buffer.from(changed({ name: 'Müge' }), 'latin1'), { code: 'encoding' }],
  [changed({ version: 2 }), { code: 'newer' }],
  [changed({ rounds: [{ ...file.rounds[0], version: 2 }] }), { code: 'newer' }],
  [changed({ rounds: [file.rounds[0], { id: 'x' }] }), { code: 'badPart', part: 'rounds', position: 2 }],
  [
    changed({ rounds: [{ ...file.rounds[0], date: '2026-02-31' }] }),
    { code: 'badPart', part: 'rounds', position: 1 },
  ],
  [changed({ scores: 5 }), { code: 'badPart', part: 'scores' }],
  [
    changed({
      packs: [
        { ...file.packs[0], pictures: Array(2).fill({ name: 'a', data: 'https://example.org/a.png' }) },
      ],
    }),
    { code: 'badPart', part: 'packs', position: 1 },
  ],
  [changed({ rounds: Array(1_000_001).fill(0) }), { code: 'tooManyRounds' }],
])('bad file %# is refused with its cause', async (content, reason) =>
  expect((await read(content)).reason).toEqual(reason),
);

test('a file over 200 MB is refused unread', async () => {
  expect((await readBackup(200_000_001, () => Promise.reject(new Error('read')))).reason).toEqual({
    code: 'tooLarge',
  });
});
