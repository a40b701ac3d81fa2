import { mkdirSync, writeFileSync } from 'node:fs';
import { expect } from './app.ts';

/** Two pictures, one of them a photo taken sideways, among what else folders hold. */
export async function makePictures(page, folder) {
  const draw = async (type, colour) => {
    const address = await page.evaluate(
      ([type, colour]) => {
        const canvas = Object.assign(document.createElement('canvas'), { width: 1024, height: 512 });
        Object.assign(canvas.getContext('2d'), { fillStyle: colour }).fillRect(0, 0, 1024, 512);
        return canvas.toDataURL(type);
      },
      [type, colour],
    );
    return Buffer.from(address.split(',')[1], 'base64');
  };
  const [png, jpeg] = [await draw('image/png', 'red'), await draw('image/jpeg', 'blue')];
  const turnRight = Buffer.from(
    'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000',
    'hex',
  );
  const files = {
    'Işık #1 50%.PNG': png,
    '王 芳.jpg': Buffer.concat([jpeg.subarray(0, 2), turnRight, jpeg.subarray(2)]),
    'same again.png': png,
    'broken.gif': 'no picture',
    '.DS_Store': 'x',
    'Thumbs.db': 'x',
  };
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) writeFileSync(`${folder}/${name}`, content);
}

/** In the single file, the first set is stored only once the player agrees. */
export async function chooseFirstFolder(app, folder) {
  await app.page.getByLabel('Choose a folder').setInputFiles(folder);
  await app.button('Keep on this device').press('Enter');
}

/** Who is who, by roles and names. */
export function whoIsWho({ page, button }) {
  const cards = page.getByRole('list', { name: 'People', exact: true }).getByRole('listitem');
  const boxes = cards.getByRole('textbox', { name: 'Name', exact: true });
  const names = () => boxes.evaluateAll((all) => all.map(({ value }) => value));
  const card = async (name) => {
    await expect.poll(names).toContain(name);
    return cards.nth((await names()).indexOf(name));
  };
  return {
    cards,
    boxes,
    card,
    expectNames: (expected) => expect.poll(names, { timeout: 30_000 }).toEqual(expected),
    /** Opens a card's note and tools. */
    async open(name) {
      const own = await card(name);
      await own.getByRole('button', { name: 'Note, crop or remove' }).press('Enter');
      return own;
    },
    save: () => button('Save set').press('Enter'),
  };
}

export async function expectPicturesPlay(app) {
  await expect(app.status()).toHaveText(
    '“Class” is ready, with 2 pictures.Skippedbroken.gif: not a readable picturesame again.png: a duplicate',
  );
  await app.page.getByLabel('Show names').check();
  await app.click('Start');
  await app.recallRound();
  await app.reload();
  const size = (name) =>
    app
      .face(name)
      .locator('img')
      .evaluate((image) => image.decode().then(() => [image.naturalWidth, image.naturalHeight]));
  expect([await size('Işık #1 50%'), await size('王 芳')]).toEqual([
    [640, 320],
    [320, 640],
  ]);
}

export async function dropFolder(app, folder) {
  await app.wait(100);
  const input = await app.page.context().newCDPSession(app.page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await input.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
}
