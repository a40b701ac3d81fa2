import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { expect, fixture } from './app.ts';
import { test } from './command.ts';
import { makePictures, whoIsWho } from './pictures.ts';
import { makePortraits } from './portraits.ts';

const BACKUP = fixture('backup-names.json');
const EDITOR = `#/pictures?set=${JSON.parse(BACKUP).packs[0].id}`;

test('what is typed outlasts a bad file, a look at another screen, and edits in another tab', async ({
  app,
  page,
  newTab,
}) => {
  await app.import(BACKUP);
  await app.open(`${EDITOR}&from=names`);
  const who = whoIsWho(app);
  await (await who.open('Berk')).getByRole('textbox', { name: 'Note' }).fill('Tall');
  await app.press('Enter');
  await page
    .getByLabel('Choose pictures')
    .setInputFiles({ name: 'a.pdf', mimeType: '', buffer: Buffer.from('no') });
  await expect(app.status()).toContainText('a.pdf: damaged, or not a PDF');
  await app.button('Cancel').press('Enter');
  await app.press('Escape');
  await app.open('#/help');
  await app.open('#/names');
  await expect(await who.card('Berk')).toContainText('Tall');

  const other = await newTab();
  await other.open(`${EDITOR}&from=names`);
  await (await whoIsWho(other).open('王芳')).getByRole('textbox', { name: 'Note' }).fill('Glasses');
  await whoIsWho(other).save();
  await other.button('Start').waitFor();
  await page.bringToFront();
  await who.save();
  await app.button('Start').waitFor();
  await app.open(EDITOR);
  await app.reload();
  await expect(who.cards).toContainText(['Braids', 'Tall', 'Glasses']);
});

test('an update asks about a camera’s file that has changed, on a screen that fits a phone', async ({
  app,
  page,
  zihin,
}) => {
  const folder = `${zihin.folder}/5B`;
  const who = whoIsWho(app);
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open('#/names');
  await makePortraits(page, folder, ['IMG_0412.jpg', 'Berk.jpg', 'Can.jpg']);
  await page.getByLabel('Choose a folder').setInputFiles(folder);
  await who.expectNames(['', 'Berk', 'Can']);
  await who.boxes.first().fill('Ada');
  await (await who.open('Ada')).getByRole('textbox', { name: 'Note' }).fill('Braids');
  await who.save();
  await app.button('Keep on this device').press('Enter');

  rmSync(`${folder}/Can.jpg`);
  await makePortraits(page, folder, ['IMG_0412.jpg'], 9);
  await app.link('Edit set').press('Enter');
  await who.expectNames(['Ada', 'Berk', 'Can']);
  await page.getByLabel('Choose a folder').setInputFiles(folder);
  await expect(app.region('Leaving the set').getByRole('listitem')).toHaveText(['CanKeep']);
  await who.save();
  await expect(app.alert()).toHaveText('1 question still to answer.');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expect(app.button('The same person as Ada')).toBeFocused();
  await app.press('Enter');
  await expect(who.cards).toContainText([/New picture.*Braids/, 'Berk']);
  await who.save();
  await expect(page.locator('.people li')).toHaveText(['Ada', 'Berk']);
});

test('the single file can hold a set for one visit, and refuses a vast picture from its header', async ({
  app,
  page,
  zihin,
}) => {
  const folder = `${zihin.folder}/Class`;
  await app.open('#/names');
  await makePictures(page, folder);
  const vast = readFileSync(`${folder}/same again.png`);
  for (const side of [16, 20]) vast.writeUInt32BE(20_000, side);
  vast.writeUInt32BE(crc32(vast.subarray(12, 29)), 29);
  writeFileSync(`${folder}/vast.png`, vast);
  // Were it decoded, it would be listed as unreadable, and would not take the memory.
  await page.evaluate(() => {
    const decode = createImageBitmap;
    window.createImageBitmap = async (file, ...rest) =>
      file.name === 'vast.png' ? Promise.reject() : decode(file, ...rest);
  });
  await page.getByLabel('Choose a folder').setInputFiles(folder);
  await expect(page.getByRole('dialog')).toContainText('any other local page');
  await app.button('This visit only').press('Enter');
  await expect(app.status()).toContainText(/is held only until.*vast\.png: over 120 megapixels/);
  await app.button('Start').press('Enter');
  await app.press('Enter');
  await app.reload();
  await expect(page.getByRole('heading', { name: 'People' })).toBeVisible();
  expect(await app.stored('packs')).toEqual([]);
});

test('Recall shows the whole photo in a short window, and starts a round afresh once its person is removed', async ({
  app,
  page,
  newTab,
}) => {
  await app.import(BACKUP);
  await app.open('#/recall');
  await page.getByLabel('Class', { exact: true }).check();
  await page.getByLabel('Show names').check();
  await app.button('Start').press('Enter');
  for (const [width, height] of [
    [375, 553],
    [1366, 625],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator('.caption')).toBeInViewport({ ratio: 1 });
    await expect(app.onShow()).toBeInViewport({ ratio: 1 });
  }
  const [shown] = await app.watch(1);

  const other = await newTab();
  await other.open(EDITOR);
  await whoIsWho(other).open(shown);
  await other.button('Remove person').press('Enter');
  await whoIsWho(other).save();
  await expect(app.onShow()).toBeVisible();
  await app.recallRound();
  await expect(app.status()).toContainText('Round 2');
});
