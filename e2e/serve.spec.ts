import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { expect } from './app.ts';
import { test } from './command.ts';
import { chooseFirstFolder, dropFolder, expectPicturesPlay, makePictures } from './pictures.ts';
import { makePortraits } from './portraits.ts';
import { listen } from './site.ts';

async function statusOf(address, path, headers = {}) {
  const [response] = await once(
    get({ host: '127.0.0.1', port: new URL(address).port, path, headers }),
    'response',
  );
  return response.resume().statusCode;
}

test('a folder chosen in the browser becomes a set of faces', async ({ app, page, zihin }) => {
  await app.open('#/recall');
  await makePictures(page, `${zihin.folder}/Class`);
  await page
    .getByLabel('Choose pictures')
    .setInputFiles(['same again.png', 'broken.gif'].map((name) => `${zihin.folder}/Class/${name}`));
  await expect(app.status()).toContainText('A set needs 2 to 200 pictures; this has 1.');
  await chooseFirstFolder(app, `${zihin.folder}/Class`);
  await expectPicturesPlay(app);
});

// Over plain http there are no file handles, and platforms.spec.ts drops a folder there.
test('a folder dropped on the page becomes a set', async ({ app, page, zihin }) => {
  await app.open('#/recall');
  await makePictures(page, `${zihin.folder}/Class`);
  await dropFolder(app, `${zihin.folder}/Class`);
  await app.click('Keep on this device');
  await expectPicturesPlay(app);
});

test('--pictures serves that folder’s pictures and nothing else', async ({ app, page, zihin }) => {
  await makePictures(page, `${zihin.folder}/Class`);
  writeFileSync(`${zihin.folder}/outside.png`, 'x');
  symlinkSync(`${zihin.folder}/outside.png`, `${zihin.folder}/Class/link.png`);
  const { address } = await zihin.serve('--pictures', 'Class');
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#\/recall$/);
  for (const path of [
    '/pictures/Thumbs.db',
    '/pictures/link.png',
    '/pictures/..%2foutside.png',
    '/pictures/%',
    '/../node/cli.js',
    '/..%2fzihin.html',
  ]) {
    expect(await statusOf(address, path), path).toBe(404);
  }
  expect(await statusOf(address, '/pictures.json', { host: 'another.example' })).toBe(403);
  await page.goto(address);
  await app.wait(100);
  await expectPicturesPlay(app);
});

test('--pictures gives the set that the browser does, and chooses it once', async ({
  app,
  page,
  zihin,
  newTab,
}) => {
  const folder = `${zihin.folder}/Class`;
  await app.open('#/recall');
  await makePortraits(page, folder, ['Ada/1.jpg', 'Ada/2.jpg', 'Berk_Öz.jpg', '.hidden/Can.jpg']);
  writeFileSync(`${folder}/Ece.heic`, 'x');
  await chooseFirstFolder(app, folder);
  await expect(app.status()).toContainText(/with 3 pictures.*Ece.heic/);
  const chosen = await app.stored('packs');

  app.base = (await zihin.serve('--pictures', 'Class')).address.replace(/#.*/, '');
  await app.open('#/recall');
  await app.wait(100);
  await expect(app.status()).toContainText(/with 3 pictures.*Ece.heic/);
  expect(await app.stored('packs')).toEqual(chosen);
  await page.getByLabel('Easy').check();
  const other = await newTab();
  await other.open('#/recall');
  await Promise.all([other.page.waitForResponse(/pictures.json/), other.wait(100)]);
  await other.page.getByLabel('Class', { exact: true }).waitFor();
  await expect(other.page.getByLabel('Easy')).toBeChecked();
  await expect(other.status()).toHaveText('');
});

test('bad input gets one line and the status 2', ({ zihin }) => {
  mkdirSync(`${zihin.folder}/empty`);
  for (const [args, cause] of [
    ['--pictures missing', 'missing: no such file or folder'],
    ['--pictures empty', 'holds no pictures'],
    ['--port 70000', '70000'],
    ['dance', '“dance”'],
    ['--lang de', 'en, tr, zh'],
    ['play', 'Name a game'],
    ['play recall', 'needs a terminal'],
    ['play recall --interval 0', '0.2 to 10'],
    ['play numbers --tiles 4,7 --lang tr', 'Hedef verilmemiş'],
    ['export nowhere/a.json', 'no such file or folder'],
  ]) {
    const { status, stderr } = zihin.run(...args.split(' '));
    expect([status, stderr.split('\n')], args).toEqual([2, [expect.stringContaining(cause), '']]);
  }
});

test('a port in use is told apart: Zihin, or something else', async ({ zihin }) => {
  const { address } = await zihin.serve();
  expect((await zihin.serve('--port', new URL(address).port)).said).toBe(
    `Zihin is already running at ${address}\n`,
  );
  const other = await listen((_, response) => response.end());
  expect((await zihin.serve('--port', other.port)).said).toContain('separate saves');
  other.stop();
});
