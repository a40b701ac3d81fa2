// Meets release 1.0.0 itself, built from its commit. Chromium shares storage among local files, as with a saved copy.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { sampleBackup } from '../bench/sample-history.ts';
import { buildCommit, FIRST_RELEASE, findCommit } from '../scripts/build-commit.ts';
import { TerminalSession } from '../scripts/terminal-session.ts';
import { DEAL, expect, FILE, fixture } from './app.ts';
import { test } from './command.ts';

test.skip(!findCommit(FIRST_RELEASE), 'This checkout has no history to build release 1.0.0 from.');
test.use({ now: '2027-01-12T12:00:00Z' });

const built = (path) => `${buildCommit(FIRST_RELEASE)}/${path}`;
const oldPage = () => pathToFileURL(built('zihin.html')).href;
const oldRun = ({ env, folder }, ...args) =>
  spawnSync(process.execPath, [built('node/cli.js'), ...args], { env, cwd: folder, encoding: 'utf8' });
const readJson = ({ folder }, name) => JSON.parse(readFileSync(`${folder}/${name}`, 'utf8'));
/** What release 1.0.0 put in a backup. */
const oldParts = ({ values: _, ...backup }) => backup;

const BACKUP = JSON.parse(fixture('backup-v1.json'));
const LATER = {
  ...BACKUP,
  // Enough for the cache of summaries to be trusted.
  rounds: [
    ...JSON.parse(sampleBackup(450)).rounds,
    { id: 'x', version: 3, game: 'numbers' },
    { id: 'y', version: 2, game: 'chess' },
    { id: 'z', version: 1, game: 'numbers', mode: 'unmarked' },
  ],
  packs: [...BACKUP.packs, { id: 'w', version: 4, people: [] }],
  values: { 'zihin:chess:openings': { version: 1 }, 'zihin:round:chess:main:v': { version: 2 } },
};

async function oldWin(zihin) {
  const args = [
    built('node/cli.js'),
    'play',
    'numbers',
    '--tiles',
    '4,7,3,2,9,25',
    '--target',
    '109',
    '--name',
    'Işık',
  ];
  const terminal = new TerminalSession(process.execPath, args, zihin.env);
  zihin.started.push(terminal.pty);
  await terminal.until('Target');
  terminal.pty.write('25*4+9q');
  await terminal.exited;
}

function expectAllAndOneMore(after, before) {
  expect(after.rounds).toHaveLength(before.rounds.length + 1);
  expect(after.rounds).toEqual(expect.arrayContaining(before.rounds));
  expect(after.scores).toHaveLength(before.scores.length + 1);
  expect(after.scores).toEqual(expect.arrayContaining(before.scores));
  expect(after).toMatchObject({
    name: before.name,
    settings: before.settings,
    packs: before.packs,
    setAside: [],
  });
  expect(after.values).toMatchObject(LATER.values);
}

test('a browser profile and a backup written by 1.0.0 open whole', async ({ app, page, zihin }) => {
  app.base = oldPage();
  await app.import(JSON.stringify(BACKUP));
  await app.deal(DEAL.replace('107', '109'));
  await app.type('25*4+9');
  await app.expectRounds(9);
  await app.deal('#/numbers?tiles=6,25,3,1,100,5&target=851');
  await app.type('25+3');
  await app.open('#/recall');
  await app.click('Start');
  await app.wait(3000);
  await app.face('Işık').click();
  const written = await app.download();

  app.base = FILE;
  expect(oldParts(JSON.parse(await app.download()))).toEqual(JSON.parse(written));
  await app.deal('#/numbers');
  await expect(app.steps()).toHaveText(['25 + 3 = 28']);
  await app.open('#/recall');
  await expect(app.answer()).toHaveAccessibleName('Işık');
  await app.open('#/progress');
  await expect(page.getByText('9 rounds', { exact: true })).toBeVisible();
  await expect(app.alert()).toHaveCount(0);

  writeFileSync(`${zihin.folder}/old.json`, written);
  zihin.run('import', 'old.json');
  zihin.run('export', 'new.json');
  expect(readJson(zihin, 'new.json')).toEqual(JSON.parse(written));
});

test('a terminal folder written by 1.0.0 opens whole, and 1.0.0 reads this release’s backup of it', async ({
  zihin,
}) => {
  writeFileSync(`${zihin.folder}/in.json`, JSON.stringify(BACKUP));
  oldRun(zihin, 'import', 'in.json');
  await oldWin(zihin);
  oldRun(zihin, 'export', 'old.json');
  expect(zihin.run('export', 'new.json')).toMatchObject({
    stdout: 'Exported 9 rounds. The file holds the pictures and names of 1 set, so keep it private.\n',
    stderr: '',
  });
  expect(oldParts(readJson(zihin, 'new.json'))).toEqual(readJson(zihin, 'old.json'));
  expect(zihin.run('scores').stdout).toBe(oldRun(zihin, 'scores').stdout);
  expect(oldRun(zihin, 'import', 'new.json').stdout).toContain('0 new rounds (9 already here)');
});

test('1.0.0 opened in a browser on newer data harms none of it', async ({ app, page }) => {
  await app.import(JSON.stringify(LATER));
  await app.deal(DEAL.replace('107', '103'));
  await app.type('25*4+3');
  await app.open('#/progress');
  await expect(page.getByText('451 rounds', { exact: true })).toBeVisible();
  const otherPlayer = { 'zihin:player:ece:zihin:round:numbers:main:a': '{"version":1}' };
  await page.evaluate((values) => void Object.assign(localStorage, values), otherPlayer);
  const before = JSON.parse(await app.download());

  app.base = oldPage();
  await app.open('#/recall');
  await app.deal(DEAL.replace('107', '109'));
  await app.type('25*4+9');
  await app.open('#/progress');
  await expect(page.getByText('452 rounds', { exact: true })).toBeVisible();

  app.base = FILE;
  await app.open('#/progress');
  await expect(page.getByText('452 rounds', { exact: true })).toBeVisible();
  expect((await app.stored()).map(({ id }) => id)).toEqual(expect.arrayContaining(['x', 'y', 'z']));
  expectAllAndOneMore(JSON.parse(await app.download()), before);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(otherPlayer);
});

test('1.0.0 run in a terminal on newer data harms none of it', async ({ zihin }) => {
  writeFileSync(`${zihin.folder}/later.json`, JSON.stringify(LATER));
  zihin.run('import', 'later.json');
  zihin.run('export', 'before.json');
  await oldWin(zihin);
  expect(oldRun(zihin, 'export', 'old.json').stdout).toBe('Exported 451 rounds.\n');
  zihin.run('export', 'after.json');
  expectAllAndOneMore(readJson(zihin, 'after.json'), readJson(zihin, 'before.json'));
});

test('1.0.0 imports and plays a set of version 2, and leaves its people as they are', async ({ app }) => {
  const { packs } = JSON.parse(fixture('backup-names.json'));
  app.base = oldPage();
  await app.import(JSON.stringify({ ...BACKUP, packs, settings: { 'recall.set': `pack:${packs[0].id}` } }));
  await app.open('#/recall');
  await app.page.getByLabel(packs[0].name, { exact: true }).waitFor();
  await app.click('Start');
  await app.wait(3000);
  await app.face('Ada Kaya 1').click();
  await expect(app.alert()).toHaveCount(0);
  app.base = FILE;
  await app.open('#/recall');
  await expect(app.answer()).toHaveAccessibleName('Ada Kaya 1');
  expect(JSON.parse(await app.download())).toMatchObject({ packs, setAside: [] });
});
