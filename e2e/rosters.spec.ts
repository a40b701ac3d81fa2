// From each thing that a school gives to the first card, in both builds, with no network.
import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { EIGHT } from '../src/people/pupils.testkit.ts';
import { expect, FILE, PHONE } from './app.ts';
import { test } from './command.ts';
import { whoIsWho } from './pictures.ts';
import { recognise } from './portraits.ts';
import { makePupils, nameOf, printRoster } from './rosters.ts';
import { hostSite } from './site.ts';

const sample = (name) => `src/people/fixtures/${name}`;
const file = (name, content) => ({ name, mimeType: '', buffer: Buffer.from(content) });
const bytesOf = ({ face }) => Buffer.from(face.split(',')[1], 'base64');
const choose = (app, files) => app.page.getByLabel('Choose pictures').setInputFiles(files);
const facesShown = (app) => app.page.evaluate(recognise, '.person-card > img');

/** Saves the set, and meets one of its people. */
async function expectFirstCard(app, names) {
  await whoIsWho(app).save();
  const keep = app.button('Keep on this device');
  await app.button('Start').or(keep).waitFor();
  if (await keep.isVisible()) await keep.press('Enter');
  await expect(app.region('New').getByRole('listitem')).toHaveCount(names.length);
  await app.button('Start').press('Enter');
  expect(names).toContain(await app.page.locator('.meeting bdi').first().textContent());
  await app.press('Escape');
  await app.open('#/');
  await app.open('#/names');
}

for (const build of ['the single file', 'the site'])
  test(`in ${build}, every kind of source leads to the first card with no network`, async ({
    app,
    page,
    context,
  }) => {
    const host = await hostSite();
    app.base = build === 'the site' ? host.at() : FILE;
    await app.open('#/names');
    if (build === 'the site') await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.stop();
    await context.setOffline(true);
    const who = whoIsWho(app);

    await choose(app, sample('below.pdf'));
    await who.expectNames(EIGHT);
    await expect(page.getByText('No photo: Lena Marsh')).toBeVisible();
    await expectFirstCard(app, EIGHT);

    const pupils = await makePupils(page, 6);
    const numbered = (from, to) =>
      pupils.slice(from, to).map((pupil, at) => file(`${4017 - 3 * at}.jfif`, bytesOf(pupil)));
    await choose(app, [
      ...numbered(0, 3),
      file('7A.csv', iconv.encode('Soyadı;Adı;Öğrenci No\nÖz;Ece;4014\nAk;Can;4017\nSu;Işık;4011', 'cp1254')),
    ]);
    await who.expectNames(['Işık Su', 'Ece Öz', 'Can Ak']);
    expect(await facesShown(app)).toEqual([2, 1, 0]);
    await expectFirstCard(app, ['Işık Su', 'Ece Öz', 'Can Ak']);

    const entries = [
      ...numbered(3, 5),
      file('list.tsv', iconv.encode('学号\t姓名\n4014\t王芳\n4017\t李明', 'gbk')),
    ];
    await choose(
      app,
      file(
        '7C.zip',
        zipSync(Object.fromEntries(entries.map(({ name, buffer }) => [`export/${name}`, buffer]))),
      ),
    );
    await who.expectNames(['王芳', '李明']);
    expect(await facesShown(app)).toEqual([4, 3]);
    await expectFirstCard(app, ['王芳', '李明']);

    await choose(app, sample('sheet.png'));
    await who.expectNames(Array(8).fill(''));
    await app.button('Paste a list').press('Enter');
    await page
      .getByRole('dialog')
      .getByRole('textbox')
      .fill(EIGHT.toSpliced(2, 0, 'Lena Marsh').join('\n'));
    await app.button('Fill in the names').press('Enter');
    await expect(page.getByText('do not come out even')).toBeVisible();
    await who.cards.nth(2).getByRole('button', { name: 'Skip this name' }).press('Enter');
    await who.expectNames(EIGHT);
    await expectFirstCard(app, EIGHT);

    await choose(app, file('IMG_0007.jpg', bytesOf(pupils[5])));
    await app.button('Add a box').press('Enter');
    await app.press('ArrowLeft', '+', 'Enter', 'Enter', 'Delete');
    await who.boxes.first().focus();
    await app.type('Ivo\nZoe\n');
    await who.expectNames(['Ivo', 'Zoe']);
    await expectFirstCard(app, ['Ivo', 'Zoe']);
  });

test('a newer roster in another layout updates the set, and everyone keeps their progress', async ({
  app,
  page,
  context,
}) => {
  const printer = await context.newPage();
  const pupils = await makePupils(printer, 7);
  const [first, later] = [
    pupils.slice(0, 5),
    [{ ...pupils[0], face: pupils[6].face }, ...pupils.slice(2, 6)],
  ];
  const rosters = [await printRoster(printer, first, 'above'), await printRoster(printer, later, 'table')];
  await printer.close();
  const who = whoIsWho(app);
  const people = async () =>
    new Map((await app.stored('packs'))[0].pictures.map(({ name, person }) => [name, person]));

  await app.open('#/names');
  await choose(app, file('September.pdf', rosters[0]));
  await who.expectNames(first.map(nameOf));
  expect(await facesShown(app)).toEqual([0, 1, 2, 3, 4]);
  await expectFirstCard(app, first.map(nameOf));
  const before = await people();

  await choose(app, file('January.pdf', rosters[1]));
  await expect(who.cards.locator('.mark')).toHaveText(['New picture', 'New']);
  await expect(app.region('Leaving the set')).toContainText(nameOf(pupils[1]));
  await who.save();
  await expect(app.status()).toHaveText('“September” is ready, with 5 pictures.');
  const after = await people();
  expect(later.map(nameOf).map((name) => after.get(name) === before.get(name))).toEqual([
    true,
    true,
    true,
    true,
    false,
  ]);
  await expect(page.getByRole('listitem').filter({ hasText: nameOf(pupils[1]) })).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap on each face of a group photo makes a box of the last size, and a crop outlasts a reload', async ({
    app,
    page,
  }) => {
    await app.open('#/names');
    const [pupil] = await makePupils(page, 1);
    await choose(app, file('Class photo.jpg', bytesOf(pupil)));
    const photo = app.region('Class photo').getByRole('img');
    const tap = async (target, options) => {
      await app.wait(400);
      await target.tap(options);
    };
    await tap(photo, { position: { x: 60, y: 80 } });
    await tap(app.button('Larger'));
    await tap(photo, { position: { x: 180, y: 200 } });
    const [one, two, whole] = await Promise.all(
      [app.button('Box 1'), app.button('Box 2'), photo].map((each) => each.boundingBox()),
    );
    expect(
      [two.width - one.width, two.x + two.width / 2 - whole.x - 180].map((gap) => Math.abs(gap) < 1),
    ).toEqual([true, true]);

    const who = whoIsWho(app);
    await who.boxes.first().fill('Ada');
    await who.boxes.last().fill('Berk');
    // As on an iPhone, where the box keeps the focus.
    await app.button('Save set').dispatchEvent('click');
    await app.button('Keep on this device').press('Enter');
    await expect(app.region('New').getByRole('listitem')).toHaveText(['Ada', 'Berk']);
    await app.link('Edit set').press('Enter');
    const height = async () =>
      (await who.card('Ada'))
        .getByRole('img')
        .evaluate((image) => image.decode().then(() => image.naturalHeight));
    const before = await height();
    await who.open('Ada');
    await app.button('Crop').press('Enter');
    await page.getByRole('dialog').getByRole('button', { name: 'Crop' }).press('Enter');
    await who.save();
    await app.link('Edit set').press('Enter');
    await app.reload();
    expect([before, await height()]).toEqual([89, 57]);
  });
});

test('a list that matches no photo says so, and is used in order only when asked', async ({ app, page }) => {
  await app.open('#/names');
  const photos = (await makePupils(page, 2)).map((pupil, at) => file(`IMG_000${at}.jpg`, bytesOf(pupil)));
  await choose(app, [...photos, file('gradebook.csv', readFileSync(sample('gradebook.csv')))]);
  await expect(app.alert()).toContainText('“gradebook.csv” matches no photo');
  await whoIsWho(app).expectNames(['', '']);
  await app.click('Use the list in order', 'Fill in the names');
  await whoIsWho(app).expectNames(['Nora Hale', 'Marcus Boyd Jr.']);
});

test('screenshots that overlap give each pupil once, and Enter brings the next face into view', async ({
  app,
  page,
  context,
}) => {
  const school = await context.newPage();
  const cells = (await makePupils(school, 16)).map(
    (pupil) => `<div><img src="${pupil.face}" width="90"><br>${nameOf(pupil)}</div>`,
  );
  await school.setViewportSize({ width: 700, height: 800 });
  await school.setContent(
    `<body style="display: grid; grid: auto-flow 180px / repeat(4, 1fr); margin: 20px">${cells.join('')}`,
  );
  const shots = [];
  for (const y of [0, 183])
    shots.push(
      file(`Screenshot ${y}.png`, await school.screenshot({ clip: { x: 0, y, width: 700, height: 550 } })),
    );
  await school.close();
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open('#/names');
  await choose(app, shots);
  const who = whoIsWho(app);
  await who.expectNames(Array(16).fill(''));
  await who.boxes.first().focus();
  await app.type('Ada\nBerk\nCan\n');
  await expect(who.boxes.nth(3)).toBeFocused();
  await expect(who.cards.nth(3)).toBeInViewport({ ratio: 1 });
});
