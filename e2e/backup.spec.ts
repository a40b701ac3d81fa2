import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, fixture } from './app.ts';
import { test } from './command.ts';

const BACKUP = fixture('backup-v1.json');

test('the browser and the terminal read each other’s backups', async ({ app, zihin, newTab }) => {
  await app.import(BACKUP);
  await app.win();
  const fromBrowser = await app.download();
  writeFileSync(`${zihin.folder}/in.json`, fromBrowser);
  expect(zihin.run('import', 'in.json').stdout).toContain('Imported 9 new rounds');
  expect(zihin.run('import', 'in.json').stdout).toContain('Imported 0 new rounds (9 already here)');
  expect(zihin.run('export', 'out.json').status).toBe(0);
  const fromTerminal = readFileSync(`${zihin.folder}/out.json`, 'utf8');
  expect(JSON.parse(fromTerminal)).toEqual(JSON.parse(fromBrowser));

  const midRound = await newTab();
  await midRound.open('#/recall');
  await midRound.click('Start');
  await app.click('Erase everything');
  await Promise.all([
    app.page.waitForEvent('load'),
    app.page.getByRole('dialog').getByText('Erase everything').last().click(),
  ]);
  await expect(midRound.button('Start')).toBeVisible();
  expect(await app.page.evaluate(() => localStorage.length)).toBe(0);
  expect([await app.stored(), await app.stored('packs')]).toEqual([[], []]);
  await app.import(fromTerminal);
  expect(JSON.parse(await app.download())).toEqual(JSON.parse(fromBrowser));
});

test('a truncated backup is refused with the cause, and changes nothing', async ({ app, zihin }) => {
  await app.import(BACKUP.slice(0, -99), 'The file is cut short or is not valid JSON. Nothing was changed.');
  expect([await app.stored(), await app.scores()]).toEqual([[], []]);
  writeFileSync(`${zihin.folder}/cut.json`, BACKUP.slice(0, -99));
  expect(zihin.run('import', 'cut.json')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^zihin: cut.json: The file is cut short.*\n$/),
  });
  expect(zihin.history()).toEqual([]);
});

test('a half-written last line costs only that line', ({ zihin }) => {
  const { rounds, ...rest } = JSON.parse(BACKUP);
  for (const part of [rounds.slice(0, 3), rounds.slice(3)]) {
    writeFileSync(`${zihin.folder}/part.json`, JSON.stringify({ ...rest, rounds: part }));
    zihin.run('import', 'part.json');
    appendFileSync(zihin.historyPath, '{"version":1,"id":"cut');
  }
  expect(zihin.run('export', 'all.json').stderr).toContain('damaged');
  expect(JSON.parse(readFileSync(`${zihin.folder}/all.json`, 'utf8')).rounds).toEqual(rounds);
});

test('the original game’s scores import, and are listed apart', async ({ app, zihin }) => {
  const scores = JSON.stringify(
    [1, 2].map((ts) => ({ ts, target: 515, score: 166, playerName: 'Ece\x1b[2J' })),
  );
  await app.import(scores);
  await app.open('#/scores');
  await expect(app.page.getByRole('table', { name: 'Earlier scores' }).getByRole('row')).toHaveCount(2);
  writeFileSync(`${zihin.folder}/scores.json`, scores);
  zihin.run('import', 'scores.json');
  expect(zihin.run('scores').stdout).toMatch(/Earlier scores\n.*\n +1 +166 +Ece\ufffd\[2J +515 .*\n$/);
});
