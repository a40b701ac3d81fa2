import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { replay } from '../core/round.ts';
import { defineFormat } from '../storage/format.ts';
import { OpenRounds } from '../storage/open-rounds.ts';
import { memoryStorage, testPlayer } from '../storage/player.testkit.ts';
import { NAME_KEY } from '../storage/roster.ts';
import { setting } from '../storage/settings.ts';
import { numbersRules } from './numbers/rules/index.ts';
import { exported, imported, testShell, upToDate } from './shell.testkit.ts';
import { ROUND_FORMATS } from './stored.ts';

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../storage/fixtures/${name}`, import.meta.url), 'utf8'));
const file = fixture('backup-v1.json');
const [round] = file.rounds;
const [numbers, recall] = ROUND_FORMATS;

const LATER = numbers.version + 1;

/** A made-up later version of Bir İşlem's rounds, in which `elapsedMs` has become `seconds`. */
const laterNumbers = {
  ...numbers,
  ...defineFormat({
    version: LATER,
    schema: v.looseObject({ seconds: v.number() }),
    upgrade: ({ elapsedMs, ...rest }) => ({ ...rest, seconds: elapsedMs / 1000 }),
  }),
};
const laterRelease = (storage) => testShell(storage, [laterNumbers, recall]);
const anyRules = (version) => ({
  format: { game: 'numbers', version },
  start: () => 0,
  apply: () => ({ ok: true }),
  outcome: () => undefined,
});

describe('a release with a later version of one format', () => {
  test('upgrades that format as it reads, leaves the others at their own, and rewrites nothing', async () => {
    const storage = memoryStorage();
    await imported(testShell(storage), file);
    const later = laterRelease(storage);
    expect((await later.history.summaries()).map(({ version, seconds }) => [version, seconds])).toEqual(
      file.rounds.map(({ game, elapsedMs }) =>
        game === 'numbers' ? [LATER, elapsedMs / 1000] : [recall.version, undefined],
      ),
    );
    expect([await exported(later), later.problems.seen.value]).toEqual([upToDate(file), []]);
  });

  test('resumes a round of version 1, and saves it so that older releases leave it alone', () => {
    const storage = memoryStorage();
    for (const entry of Object.entries(fixture('local-storage-v1.json'))) storage.values.set(...entry);
    const saved = new OpenRounds(laterRelease(storage), anyRules(LATER), 'main');
    const resumed = saved.get(saved.pointer().current);
    expect(resumed).toMatchObject({ version: LATER, seconds: 1.57 });
    saved.save(resumed);
    const text = storage.values.get(`zihin:round:numbers:main:${resumed.id}`);
    expect(JSON.parse(text).version).toBe(LATER);

    const older = testShell(storage);
    new OpenRounds(older, anyRules(1), 'main').save({ ...resumed, version: 1, elapsedMs: 0 });
    expect([storage.values.get(`zihin:round:numbers:main:${resumed.id}`), older.problems.seen.value]).toEqual(
      [text, ['unknown']],
    );
  });

  test.each([
    [{ version: 1, elapsedMs: 'x' }, 'damaged'],
    [{ version: LATER, elapsedMs: 5 }, 'damaged'],
    [{ version: 0, elapsedMs: 5 }, 'damaged'],
    [{ seconds: 5 }, 'damaged'],
    [{ version: LATER + 1 }, 'unknown'],
  ])('takes %j for %s', (stored, kind) => expect(laterNumbers.read(stored).kind).toBe(kind));
});

test('a later version, game, mode, set or value stays in place, and travels through a backup unchanged', async () => {
  const later = {
    ...file,
    rounds: [
      ...file.rounds,
      { id: 'x', version: LATER, game: 'numbers' },
      { id: 'y', version: 2, game: 'chess' },
      { id: 'z', version: 1, game: 'numbers', mode: 'blitz' },
    ],
    packs: [...file.packs, { id: 'z', version: 4, people: [] }],
    values: { 'zihin:chess:openings': { version: 1, known: [] }, 'zihin:place:numbers:main': { version: 2 } },
  };
  const shell = testShell();
  expect((await imported(shell, later)).setAside).toBe(0);
  await shell.pictureSets.load();
  expect([(await shell.history.summaries()).length, shell.pictureSets.all.value.length]).toEqual([8, 1]);
  expect([shell.problems.seen.value, shell.storage.rounds.aside]).toEqual([['unknown'], []]);
  expect(await exported(shell)).toEqual(upToDate(later));
});

test.each([
  [1, { idea: 'near' }, 'near'],
  [1, { laterIdea: 'split' }, 'split'],
  [2, { laterIdea: 'addUp' }, 'addUp'],
])('a round of version %i with %j keeps its idea', (version, fields, idea) => {
  const puzzle = { ...round.puzzle, idea: undefined, ...fields };
  expect(numbers.read({ ...round, version, puzzle }).value.puzzle).toEqual({ ...round.puzzle, idea });
});

test('a key that could not be a plain file name, or a part that is not known, is set aside', async () => {
  const shell = testShell();
  await imported(shell, { ...file, values: { 'zihin:../a': { version: 2 } }, teams: [1] });
  expect(shell.storage.values.keys().filter((key) => key.includes('..'))).toEqual([]);
  expect((await exported(shell)).setAside).toEqual([
    { field: 'teams', value: [1] },
    { key: 'zihin:../a', text: '{"version":2}' },
  ]);
});

test('the first player’s keys have no prefix, and another has keys of their own', () => {
  const storage = memoryStorage();
  const theme = setting('theme', v.string(), 'system');
  const [first, other] = [undefined, 'ece'].map((id) => testPlayer(ROUND_FORMATS, storage, id));
  first.settings.set(theme, 'dark');
  other.settings.set(theme, 'light');
  other.store.writeText(NAME_KEY, 'Ece');
  new OpenRounds(other, anyRules(1), 'main').pointTo({ current: 'a' });
  expect(storage.values.keys().sort()).toEqual([
    'zihin:player:ece:birIslem:playerName',
    'zihin:player:ece:zihin:place:numbers:main',
    'zihin:player:ece:zihin:settings',
    'zihin:settings',
  ]);
  expect([first, other].map((player) => [player.settings.get(theme), player.name()])).toEqual([
    ['dark', undefined],
    ['light', 'Ece'],
  ]);
  expect(other.store.keys('zihin:').sort()).toEqual(['zihin:place:numbers:main', 'zihin:settings']);
});

test.each([fixture('numbers-round-v3.json'), ...fixture('numbers-rounds-v4.json')])(
  'a round of version $version in $mode opens as it is, and replays to its result',
  (stored) => {
    expect(numbers.read(stored)).toEqual({
      kind: 'understood',
      value: { ...stored, version: numbers.version },
    });
    expect(numbersRules.outcome(replay(numbersRules, stored).value)).toEqual(stored.result);
  },
);
