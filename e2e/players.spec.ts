import { readFileSync, writeFileSync } from 'node:fs';
import { DEAL, expect, fixture, PHONE } from './app.ts';
import { test } from './command.ts';

const BACKUP = fixture('backup-v1.json');
const nameField = ({ page }) => page.getByLabel('Name', { exact: true });
const names = async (app) => (await app.scores()).map(({ playerName }) => playerName);

async function addPlayer(app, name) {
  await app.open('#/settings');
  await app.click('Add player');
  await app.type(`${name}\n`);
}

test('Enter confirms a name, scores follow it, and a name that is taken changes nothing', async ({
  app,
  page,
}) => {
  await addPlayer(app, 'Ali');
  await app.win();
  await nameField(app).pressSequentially('Sam');
  await app.press('Enter', 'n');
  await expect(app.region('Score breakdown')).toHaveCount(0);
  expect(await names(app)).toEqual(['Sam']);

  await app.open('#/scores');
  await nameField(app).selectText();
  await app.type('Ali\n');
  await expect(app.alert()).toHaveText('There is already a player called “Ali”.');
  expect(await names(app)).toEqual(['Sam']);
  await app.type('ce\n');
  await app.reload();
  await expect(page.getByRole('cell', { name: 'Alice' })).toBeVisible();
});

test('a new player plays the full game unless told otherwise, and the answer is theirs alone', async ({
  app,
  page,
}) => {
  const radio = (name) => page.getByRole('radio', { name }).last();
  await app.open('#/settings');
  await app.click('Add player');
  await radio('Starter').check();
  await app.press('Escape');
  await app.wait(400);
  await app.click('Add player');
  await expect(radio('Full game')).toBeChecked();
  await app.type('Can');
  await radio('Junior').check();
  await app.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(radio('Full game')).toBeChecked();
  await Promise.all([page.waitForEvent('load'), app.click('Can')]);
  await app.open('#/settings');
  await expect(radio('Junior')).toBeChecked();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a rank opens its own row, and agrees with Scores once an earlier attempt is imported', async ({
    app,
    page,
    newTab,
  }) => {
    const scores = Array.from({ length: 22 }, (_, ts) => ({ id: `r${ts}`, ts, target: 100, score: 170 }));
    await app.import(JSON.stringify(scores));
    await app.win();
    await app.link('Rank 23 of 23').click();
    await expect(page.getByRole('row').last()).toContainText('23');
    await expect(page.getByRole('row').last()).toBeInViewport({ ratio: 1 });

    await app.deal(DEAL.replace('107', '109'));
    await app.type('25*4+9');
    await expect(app.link(/^Rank/)).toBeVisible();
    const round = (await app.stored()).find(({ puzzle }) => puzzle.target === 109);
    const earlier = { ...round, id: 'earlier', finishedAt: round.finishedAt - 1000 };
    await (await newTab()).import(JSON.stringify({ ...JSON.parse(BACKUP), scores: [], rounds: [earlier] }));
    await expect(app.link(/^Rank/)).toHaveCount(0);
  });

  test('an import asks whose a backup is, and changes nothing until it is told', async ({ app, page }) => {
    await addPlayer(app, 'Ece');
    const choose = () =>
      page
        .getByLabel('Import backup')
        .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(BACKUP) });
    await choose();
    await expect(page.getByRole('radio', { name: 'Someone new' })).toBeChecked();
    await app.click('Cancel');
    await expect(app.status()).toHaveText('Nothing was changed.');
    await app.wait(400);
    await choose();
    await page.getByRole('radio', { name: 'Player 1' }).check();
    await page.getByRole('dialog').getByRole('button', { name: 'Import backup' }).click();
    await app.button('This visit only').press('Enter');
    await expect(app.status()).toHaveText(/^Imported 8 new rounds.* set\.$/);
    expect(await app.stored('packs')).toEqual([]);
    await expect(page.getByRole('list', { name: 'Players' }).getByRole('listitem')).toHaveText([
      'Işık',
      'Ece',
    ]);
  });
});

test('removing the first player leaves the one who is playing, and their own tab asks', async ({
  app,
  page,
  newTab,
}) => {
  for (const name of ['Ece', 'Can']) await addPlayer(app, name);
  const first = await newTab();
  await first.deal();
  await Promise.all([page.waitForEvent('load'), app.click('Can')]);
  await app.click('Remove Player 1', 'Remove');
  await expect(first.page.getByRole('heading', { name: 'Who is playing?' })).toBeVisible();
  const reopened = await newTab();
  await reopened.open();
  await expect(reopened.button('Playing: Can')).toBeVisible();

  await app.click('Erase everything');
  await Promise.all([page.waitForEvent('load'), page.getByRole('dialog').getByRole('button').last().click()]);
  await expect(app.button('Add player')).toBeVisible();
});

test('a change of player asks first while a round is only in memory', async ({ app, page }) => {
  await addPlayer(app, 'Ece');
  await page.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('Full on purpose', 'QuotaExceededError');
    };
  });
  await app.win();
  await app.open('#/settings');
  await app.click('Ece');
  await Promise.all([page.waitForEvent('download'), app.click('Save a backup first')]);
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Exported 1 round.');
});

test('the terminal asks whose a backup is', ({ zihin }) => {
  const write = (name, fields) =>
    writeFileSync(`${zihin.folder}/${name}`, JSON.stringify({ ...JSON.parse(BACKUP), ...fields }));
  write('can.json', { name: 'Can', rounds: [] });
  write('isik.json', {});
  zihin.run('import', 'can.json');
  expect(zihin.run('import', 'isik.json')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Say whose it is with --player'),
  });
  expect(zihin.run('import', 'isik.json', '--player', 'Işık').stdout).toContain('8 new rounds');
  expect(zihin.run('import', 'isik.json').stdout).toContain('0 new rounds (8 already here)');
  zihin.run('export', 'all.json');
  const { rounds, players } = JSON.parse(readFileSync(`${zihin.folder}/all.json`, 'utf8'));
  expect([rounds.length, players.map((player) => player.rounds.length)]).toEqual([0, [8]]);
});
