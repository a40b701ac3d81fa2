import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { played } from '../../games/numbers/rules/rounds.testkit.ts';
import { exportTo } from '../export.ts';
import { fileBackend } from './file-store.ts';
import { openShell } from './open.ts';

vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, rmSync: vi.fn(real.rmSync), renameSync: vi.fn(real.renameSync) };
});

let scratch: string;
let folder: string;
beforeEach(() => {
  scratch = fs.mkdtempSync(join(tmpdir(), 'zihin-'));
  folder = join(scratch, 'Işık');
});
afterEach(() => {
  vi.resetAllMocks();
  vi.unstubAllEnvs();
  fs.rmSync(scratch, { recursive: true });
});

const modesOf = (...names) => names.map((name) => (fs.statSync(join(folder, name)).mode & 0o777).toString(8));

function leaveOpen(...names) {
  fs.mkdirSync(join(folder, 'players'), { recursive: true });
  for (const name of ['.', 'players']) fs.chmodSync(join(folder, name), 0o755);
  for (const name of names) {
    fs.writeFileSync(join(folder, name), '');
    fs.chmodSync(join(folder, name), 0o644);
  }
}

describe.skipIf(process.platform === 'win32')('no other account can read', () => {
  test('a new folder, whichever file is its first', async () => {
    await openShell('ece', folder).history.keep(played('accept').round);
    expect(modesOf('.', 'players', 'players/ece/history.jsonl')).toEqual(['700', '700', '600']);
    folder = join(scratch, 'other');
    fileBackend(folder).set('zihin:settings', '{}');
    expect(modesOf('.', 'zihin.settings')).toEqual(['700', '600']);
  });

  test('a folder that an earlier release made, once it has been opened', () => {
    leaveOpen('packs.jsonl', 'birIslem.scores');
    openShell(undefined, folder);
    expect(modesOf('.', 'players', 'packs.jsonl', 'birIslem.scores')).toEqual(['700', '700', '600', '600']);
  });

  test('Zihin’s files in a folder that it shares, where the rest keep their modes', () => {
    leaveOpen('packs.jsonl', 'notes.txt');
    openShell(undefined, folder);
    expect(modesOf('.', 'notes.txt', 'players', 'packs.jsonl')).toEqual(['755', '644', '700', '600']);
  });

  test('an export, even over a file that they could', async () => {
    vi.stubEnv('ZIHIN_HOME', folder);
    vi.spyOn(console, 'log').mockReturnValue();
    leaveOpen('../old.json');
    await openShell().history.keep(played('accept').round);
    const names = ['../old.json', '../new.json', '../new.csv'];
    for (const name of names) await exportTo(join(folder, name));
    expect(modesOf(...names)).toEqual(['600', '600', '600']);
  });
});

describe('as on Windows', () => {
  const blocked = () => {
    throw Object.assign(new Error('EPERM'), { code: 'EPERM' });
  };

  test('values are saved and removed where rmSync fails on a path that is not ASCII', () => {
    vi.mocked(fs.rmSync).mockImplementation(() => {
      throw new Error('Node 24.0 to 24.13 aborts here.');
    });
    const store = fileBackend(folder);
    for (const key of ['zihin:a', 'zihin:b']) store.set(key, '1');
    for (const key of ['zihin:a', 'zihin:missing']) store.remove(key);
    expect(fs.readdirSync(folder)).toEqual(['zihin.b']);
  });

  test('a save outlasts a scanner that holds the file for a moment', () => {
    vi.mocked(fs.renameSync).mockImplementationOnce(blocked).mockImplementationOnce(blocked);
    fileBackend(folder).set('zihin:a', 'new');
    expect(fileBackend(folder).get('zihin:a')).toBe('new');
  });

  test('a save that stays blocked fails, and leaves the old value and no draft', () => {
    const store = fileBackend(folder);
    store.set('zihin:a', 'old');
    vi.mocked(fs.renameSync).mockImplementation(blocked);
    expect(() => store.set('zihin:a', 'new')).toThrow('EPERM');
    expect([store.get('zihin:a'), fs.readdirSync(folder)]).toEqual(['old', ['zihin.a']]);
  });
});
