import { spawnSync } from 'node:child_process';
import {
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { sampleBackup } from '../bench/sample-history.ts';
import { DEAL, expect, fixture } from './app.ts';
import { CLI, test } from './command.ts';
import { chooseFirstFolder, makePictures } from './pictures.ts';

const BACKUP = fixture('backup-v1.json');
const { rounds } = JSON.parse(BACKUP);

function withHistory(zihin, content = BACKUP) {
  writeFileSync(`${zihin.folder}/earlier.json`, content);
  zihin.run('import', 'earlier.json');
  return () => readFileSync(`${zihin.folder}/earlier.json`, 'utf8');
}

test('an export that runs out of room, or is killed halfway, leaves the earlier backup', ({ zihin }) => {
  const earlier = withHistory(zihin);
  // A limit on the size of files stands in for a full disk: a write falls short, and the next one fails.
  const run = (script, ...args) =>
    spawnSync('sh', ['-c', script, 'sh', process.execPath, ...args, CLI, 'export', 'earlier.json'], {
      env: zihin.env,
      cwd: zihin.folder,
    });
  const outliveSignal = ['--import', 'data:text/javascript,process.on("SIGXFSZ", () => {})'];
  expect(run('ulimit -f 4; exec "$@"', ...outliveSignal).status).toBe(2);
  expect([earlier(), readdirSync(zihin.folder).sort()]).toEqual([BACKUP, ['earlier.json', 'home']]);
  writeFileSync(
    `${zihin.folder}/die.cjs`,
    `const fs = require('fs'), write = fs.writeFileSync;
    fs.writeFileSync = (...args) => { write(...args); process.kill(process.pid, 'SIGKILL'); };`,
  );
  expect(run('exec "$@"', '-r', './die.cjs').signal).toBe('SIGKILL');
  expect(earlier()).toBe(BACKUP);
});

test('with nothing to export, nothing is written', ({ zihin }) => {
  writeFileSync(`${zihin.folder}/earlier.json`, BACKUP);
  for (const name of ['earlier.json', 'new.csv']) {
    expect(zihin.run('export', name)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('nothing to export'),
    });
  }
  expect([
    readFileSync(`${zihin.folder}/earlier.json`, 'utf8'),
    existsSync(`${zihin.folder}/new.csv`),
  ]).toEqual([BACKUP, false]);
});

test('an export that cannot read everything says so, and replaces no earlier backup', ({ zihin }) => {
  const earlier = withHistory(zihin);
  rmSync(zihin.historyPath);
  mkdirSync(zihin.historyPath);
  for (const name of ['earlier.json', 'new.json']) {
    expect(zihin.run('export', name)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('could not be read'),
    });
  }
  expect([earlier(), JSON.parse(readFileSync(`${zihin.folder}/new.json`, 'utf8')).incomplete]).toEqual([
    BACKUP,
    true,
  ]);
});

test('no link leads an export onto Zihin’s own files, and other links are followed', ({ zihin }) => {
  withHistory(zihin);
  const history = readFileSync(zihin.historyPath, 'utf8');
  for (const own of ['history.jsonl', 'zihin.settings', 'set-aside.jsonl']) {
    symlinkSync(`home/${own}`, `${zihin.folder}/${own}.json`);
    expect(zihin.run('export', `${own}.json`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('own data files'),
    });
  }
  linkSync(zihin.historyPath, `${zihin.folder}/hard.json`);
  symlinkSync('elsewhere.json', `${zihin.folder}/soft.json`);
  for (const name of ['hard.json', 'soft.json']) expect(zihin.run('export', name).status).toBe(0);
  expect(readFileSync(zihin.historyPath, 'utf8')).toBe(history);
  expect(JSON.parse(readFileSync(`${zihin.folder}/elsewhere.json`, 'utf8')).rounds).toEqual(rounds);
});

test('a backup larger than the heap is imported, and exported again', ({ zihin }) => {
  const backup = JSON.parse(sampleBackup(6000));
  for (const round of backup.rounds) round.padding = round.id.padEnd(10_000, 'x');
  writeFileSync(`${zihin.folder}/large.json`, JSON.stringify(backup));
  expect(statSync(`${zihin.folder}/large.json`).size).toBeGreaterThan(60e6);
  zihin.env.NODE_OPTIONS = '--max-old-space-size=50';
  expect(zihin.run('import', 'large.json').stdout).toContain('Imported 6,000 new rounds');
  expect(zihin.run('export', 'out.json').stdout).toBe('Exported 6,000 rounds.\n');
});

test('a backup that an editor has saved again restores the same in the browser', async ({ app }) => {
  const pretty = `\ufeff${JSON.stringify(JSON.parse(BACKUP), null, 2).replaceAll('\n', '\r\n')}`;
  for (const content of [Buffer.from(pretty, 'utf16le').swap16(), Buffer.from(pretty, 'utf16le'), pretty]) {
    await app.import(content, /^Imported .* set\.$/);
    expect(JSON.parse(await app.download())).toEqual({
      ...JSON.parse(BACKUP),
      version: 3,
      id: expect.any(String),
    });
    await app.wait(400);
  }
});

test('a damaged round in a backup is set aside, and the rest is restored', async ({ app }) => {
  const bad = { ...rounds[0], id: 'a', puzzle: { ...rounds[0].puzzle, tiles: [10_000, 7] } };
  await app.import(
    JSON.stringify({ ...JSON.parse(BACKUP), rounds: [bad, ...rounds] }),
    /8 new rounds.* 1 record could not be used/,
  );
  expect([(await app.stored()).length, await app.stored('setAside')]).toEqual([8, [bad]]);
});

test('a lost connection is made again, and a history that cannot be read is never taken for an empty one', async ({
  app,
  page,
}) => {
  await app.import(BACKUP);
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    // As Safari loses one: with no event, and for good.
    window.lose = (times) => {
      IDBDatabase.prototype.transaction = function (...args) {
        if (times-- > 0) this.close();
        return transaction.apply(this, args);
      };
    };
  });
  await page.evaluate('lose(1)');
  expect(JSON.parse(await app.download()).rounds).toEqual(rounds);

  await page.evaluate('lose(Infinity)');
  expect(JSON.parse(await app.download())).toMatchObject({ rounds: [], incomplete: true });
  await expect(app.status()).toContainText('could not be read');
  await app.open('#/progress');
  await page.evaluate('lose(0)');
  await app.open('#/');
  await app.open('#/progress');
  await expect(page.getByText('8 rounds', { exact: true })).toBeVisible();
});

test('a picture set that storage had no room for is in the backup', async ({ app, page, zihin }) => {
  await app.open('#/recall');
  await makePictures(page, `${zihin.folder}/Class`);
  await page.evaluate(() => {
    IDBObjectStore.prototype.add = IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await chooseFirstFolder(app, `${zihin.folder}/Class`);
  await expect(app.status()).toContainText(/^“Class” was not saved.*Export backup/);
  await expect(app.alert()).toContainText('Storage is full');
  expect(JSON.parse(await app.download()).packs).toMatchObject([{ name: 'Class' }]);
});

test('with IndexedDB denied, erasing removes all else, and says what it could not', async ({ app, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'indexedDB', {
      get: () => {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await app.win();
  await app.open('#/settings');
  await page.getByLabel('Name').fill('Ece');
  await app.click('Erase everything');
  await page.getByRole('dialog').getByRole('button', { name: 'Erase everything' }).click();
  await expect(app.status()).toContainText('the history and pictures');
  await expect(page.getByLabel('Name')).toHaveValue('');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('the CSV says what was true of each round, as the app shows it', async ({ app, page }) => {
  await app.import(BACKUP);
  for (const [name, target] of [
    ['Ece', 103],
    ['Can', 109],
  ]) {
    await app.open('#/settings');
    await page.getByLabel('Name').fill(name);
    await app.deal(DEAL.replace('107', target));
    await app.wait(1900);
    await app.type(`25*4+${target - 100}`);
  }
  const csv = await app.download('Export CSV');
  for (const cells of [',Ece,numbers,classic,link,1,', ',Can,numbers,classic,link,1,', ',Class,'])
    expect(csv).toContain(cells);
});

for (const persistent of [true, false]) {
  test(`Settings says how safe the data is, and Home reminds once, with persistent: ${persistent}`, async ({
    app,
    page,
  }) => {
    await page.addInitScript(
      `navigator.storage.persist = navigator.storage.persisted = async () => ${persistent}`,
    );
    await app.import(sampleBackup(60));
    await expect(page.getByText(`Storage is ${persistent ? '' : 'not '}persistent`)).toContainText(
      'No backup has been made',
    );
    const reminder = page.getByText('much of it is in no backup');
    await app.open('#/');
    await app.expectRounds(60);
    await expect(reminder).toHaveCount(persistent ? 0 : 1);
    if (!persistent) await app.click('Close');
    await app.reload();
    await app.expectRounds(60);
    await expect(reminder).toHaveCount(0);
    await app.download();
    await expect(page.getByText('Last backup: Mar 8, 2026.')).toBeVisible();
  });
}
