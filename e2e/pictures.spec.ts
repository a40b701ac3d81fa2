import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { expect, fixture } from './app.ts';
import { test } from './command.ts';
import { chooseFirstFolder, makePictures } from './pictures.ts';
import { makePortraits } from './portraits.ts';

const BACKUP = fixture('backup-names.json');
const EDITOR = `#/pictures?set=${JSON.parse(BACKUP).packs[0].id}`;

test('what is typed about a person outlasts a dismissed picker, a drag, and edits in another tab', async ({
  app,
  page,
  newTab,
}) => {
  await app.import(BACKUP);
  await app.open(EDITOR);
  await app.button('Berk').press('Enter');
  await page.getByLabel('Note').fill('Tall');
  await page.getByRole('dialog').getByLabel('Add pictures').dispatchEvent('cancel', { bubbles: true });
  await app.wait(400);
  await page.getByLabel('Note').hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect(page.getByLabel('Note')).toHaveValue('Tall');

  const other = await newTab();
  await other.open(EDITOR);
  await other.button('王芳').press('Enter');
  await other.page.getByLabel('Note').fill('Glasses');
  await other.press('Enter');
  await expect(page.locator('.people')).toContainText('Glasses');
  await page.getByLabel('Note').press('Enter');
  await expect(other.page.locator('.people')).toContainText('Tall');
  await app.reload();
  await expect(page.locator('.people li')).toHaveText([/^Ada Kaya.*Braids/, 'Berk Tall', '王芳 Glasses']);
});

test('an update asks about a camera’s file that has changed, in a dialog that fits a phone', async ({
  app,
  page,
  zihin,
}) => {
  const folder = `${zihin.folder}/5B`;
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open('#/names');
  await makePortraits(page, folder, ['IMG_0412.jpg', 'Berk.jpg', 'Can.jpg']);
  await chooseFirstFolder(app, folder);
  await app.link('Give names').press('Enter');
  await page.getByRole('dialog', { name: 'Who is this?' }).waitFor();
  await app.type('Ada');
  await page.getByLabel('Note').fill('Braids');
  await app.press('Enter');

  rmSync(`${folder}/Can.jpg`);
  await makePortraits(page, folder, ['IMG_0412.jpg'], 9);
  await page.getByLabel('Update from a folder').setInputFiles(folder);
  const dialog = page.getByRole('dialog', { name: 'Update “5B”?' });
  await expect(app.button('Update')).toBeDisabled();
  expect(await dialog.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  await page.getByLabel('Who is in “IMG_0412”?').selectOption('The same person as Ada');
  await expect(dialog).toContainText('No longer there · 1CanChanged · 1Ada');
  await app.button('Update').press('Enter');
  await expect(page.locator('.people li')).toHaveText(['Ada Braids', 'Berk']);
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
  await expect(page.getByRole('heading', { name: 'Sample faces' })).toBeVisible();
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
  await other.page.locator('.people button', { hasText: shown.replace(/ \d$/, '') }).press('Enter');
  await other.button('Remove person').press('Enter');
  await other.button('Remove person').last().press('Enter');
  await expect(app.onShow()).toBeVisible();
  await app.recallRound();
  await expect(app.status()).toContainText('Round 2');
});
