import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { addDays, today } from '../src/core/calendar.ts';
import { pickSome, seededRandom } from '../src/core/random.ts';
import type { FinishedSitting } from '../src/games/names/rules/record.ts';
import type { SetRecord } from '../src/people/sets/record.ts';
import {
  APP,
  importBackup,
  launch,
  longTasksDuring,
  median,
  newPage,
  newPhone,
  PATIENCE_MS,
  repeat,
  SLOWDOWN,
  timed,
  timeInPage,
} from './harness.ts';
import { heading, report } from './report.ts';

const PHOTOS = 200;
const folder = mkdtempSync(join(tmpdir(), 'zihin-'));
const browser = await launch();

/** Blotches and grain, so that a file is as large as a phone's and as slow to decode. */
const PHOTOGRAPHER = `
  const canvas = new OffscreenCanvas(4000, 3000), context = canvas.getContext('2d');
  const grain = context.createImageData(4000, 3000);
  for (let at = 0; at < grain.data.length; at += 4) {
    const x = (at / 4) % 4000, y = at / 16000, light = 128 + 50 * Math.sin(x / 23) * Math.cos(y / 17 + x / 90) + 24 * Math.random();
    grain.data.set([light, light * 0.9, light * 0.8, 255], at);
  }
  context.putImageData(grain, 0, 0);
  window.shoot = async (number) => {
    context.fillStyle = 'hsl(' + number * 47 + ' 50% 50%)';
    context.fillRect((number % 20) * 200, Math.floor(number / 20) * 300, 150, 200);
    const reader = new FileReader();
    reader.readAsDataURL(await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.9 }));
    await new Promise((done) => { reader.onload = done; });
    return reader.result.split(',')[1];
  };0`;

const COUNT_DECODED = `
  window.decoded = { now: 0, most: 0 };
  const create = createImageBitmap, { close } = ImageBitmap.prototype;
  window.createImageBitmap = (...given) => (decoded.most = Math.max(decoded.most, ++decoded.now), create(...given));
  ImageBitmap.prototype.close = function () { decoded.now--; close.call(this); };0`;

async function takePhotos(page: Page): Promise<void> {
  mkdirSync(join(folder, 'Class'));
  await page.evaluate(PHOTOGRAPHER);
  for (let number = 0; number < PHOTOS; number++) {
    const name = `Pupil ${[...String(number)].map((digit) => 'abcdefghij'[Number(digit)]).join('')}.jpg`;
    writeFileSync(
      join(folder, 'Class', name),
      Buffer.from(await page.evaluate<string>(`shoot(${number})`), 'base64'),
    );
  }
  await page.close();
}

/** A sitting a day, of 40 people, one in eight of them missed. */
function yearOfSittings({ id: setId, pictures }: SetRecord): FinishedSitting[] {
  const random = seededRandom(1);
  return Array.from({ length: 365 }, (_, day) => {
    const date = addDays(today(), day - 365);
    const due = pickSome(random, pictures, 40).map(({ person }) => person);
    const confused = due.slice(0, 5).map((id, index): [string, string] => [id, due[index + 5] ?? id]);
    const result = {
      people: due.map((id, index) => ({ id, cards: 1, answers: index < 5 ? [false, true] : [true] })),
      confused,
    };
    const moves = due.map((person, at) => ({ type: 'recall', person, right: true, at }) as const);
    const times = { startedAt: Date.parse(date), finishedAt: Date.parse(date), elapsedMs: 0, date };
    const puzzle = { set: `pack:${setId}`, due, fresh: [] };
    return {
      version: 2,
      id: date,
      game: 'names',
      mode: 'learn',
      origin: 'dealt',
      ...times,
      puzzle,
      moves,
      result,
    };
  });
}

await takePhotos(await browser.newPage());
heading(
  `${PHOTOS} photos of 12 megapixels (${(readFileSync(join(folder, 'Class/Pupil a.jpg')).length / 1e6).toFixed(1)} MB each), not throttled`,
);
const context = await newPhone(browser);
const page = await newPage(context);
await page.goto(`${APP}#/names`);
await page.evaluate(COUNT_DECODED);
const choose = (): Promise<void> => page.getByLabel('Choose a folder').setInputFiles(join(folder, 'Class'));
await choose();
await page.getByRole('progressbar', { name: /^Reading picture \d\d/ }).waitFor();
report('Cancel', await timeInPage(page, "$('.reading button').click()", "!$('.reading')"), 'ms', 100);
await page.waitForTimeout(2000);
let importMs = 0;
const longTasks = await longTasksDuring(page, async () => {
  importMs = await timed(() =>
    choose()
      .then(() => page.getByRole('button', { name: 'Keep on this device' }).click({ timeout: PATIENCE_MS }))
      .then(() => page.getByText(`with ${PHOTOS} pictures`).waitFor()),
  );
});
report('Import', importMs / 1000, 's');
report('Longest task (0 if none is over 50 ms)', Math.max(0, ...longTasks), 'ms', 100);
report('Most decoded at once', await page.evaluate<number>('decoded.most'), '', 3);

await page.goto(`${APP}#/settings`);
const [download] = await Promise.all([
  page.waitForEvent('download'),
  page.getByRole('button', { name: 'Export backup' }).click(),
]);
const backup = JSON.parse(readFileSync(await download.path(), 'utf8'));
report('Size of the set', JSON.stringify(backup.packs).length / 1e6, 'MB');
writeFileSync(
  join(folder, 'year.json'),
  JSON.stringify({ ...backup, packs: [], rounds: yearOfSittings(backup.packs[0]) }),
);
await importBackup(page, join(folder, 'year.json'));
await page.close();
rmSync(folder, { recursive: true });

heading(`Names with that set and a year of history, CPU throttled ${SLOWDOWN}×`);
const phone = await newPage(context, SLOWDOWN);
await phone.goto(`${APP}#/help`);
report('The set’s page', await timeInPage(phone, "location.hash = '#/names'", "$('.names-hero')"), 'ms');
await phone.waitForTimeout(2000);
report('The first card', await timeInPage(phone, "$('.names-hero button').click()", "$('.name-card')"), 'ms');
const times = await repeat(80, async () => {
  await phone.waitForTimeout(300);
  const press =
    "const before = $('.name-card button'); before.click(); await 0; await Promise.all([...document.images].map((image) => image.complete || image.decode()))";
  return timeInPage(phone, press, '!before.isConnected');
});
report('The next card (median of 80)', median(times), 'ms');
report('The slowest of them', Math.max(...times), 'ms', 100);
await browser.close();
