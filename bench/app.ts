import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { BrowserContext, Page } from '@playwright/test';
import { LEVELS } from '../src/games/numbers/levels.ts';
import { APP, importBackup, launch, longestTask, median, newPage, repeat, timeInPage } from './harness.ts';
import { heading, report } from './report.ts';
import { sampleBackup } from './sample-history.ts';

const SLOWDOWN = 4;
/** Two runs of the same start-up differ by about this much. */
const NOISE = 1.15;
const NEXT_ROUND = "$('.target-number') !== before";
const NOTE_ROUND = "const before = $('.target-number')";
const key = (name: string): string => `dispatchEvent(new KeyboardEvent('keydown', { key: '${name}' }))`;

const browser = await launch();
const newContext = (): Promise<BrowserContext> =>
  browser.newContext({ locale: 'en', viewport: { width: 360, height: 640 } });

/** From the start of navigation, in a new tab. */
async function opening(context: BrowserContext, hash: string, selector: string): Promise<number> {
  const page = await newPage(context, SLOWDOWN);
  await page.addInitScript(`window.ready = painted(() => $('${selector}'))`);
  await page.goto(APP + hash);
  return page.evaluate<number>('ready').finally(() => page.close());
}

async function withGame<Value>(withWorker: boolean, work: (page: Page) => Promise<Value>): Promise<Value> {
  const context = await newContext();
  const page = await newPage(context, SLOWDOWN);
  // Throttling does not reach workers. With none, searches run on the throttled thread.
  if (!withWorker) await page.addInitScript('delete window.Worker');
  await page.goto(`${APP}#/numbers`);
  await page.locator('.tile').first().waitFor();
  return work(page).finally(() => context.close());
}

/** Each deal is at another level than the last, so none was prepared ahead. */
async function dealAtEachLevel(page: Page): Promise<number[]> {
  const times: number[] = [];
  for (const level of [...LEVELS, ...LEVELS, ...LEVELS, ...LEVELS]) {
    await timeInPage(page, "$('.page-bar [aria-haspopup]').click()", "$('dialog')");
    await timeInPage(
      page,
      `document.querySelectorAll('dialog .choice')[1].querySelectorAll('input')[${LEVELS.indexOf(level) + 1}].click()`,
      'true',
    );
    times.push(await timeInPage(page, `${NOTE_ROUND}; $('dialog .primary').click()`, NEXT_ROUND));
  }
  return times;
}

/** Four careless steps, then the review. */
async function reviewRounds(page: Page): Promise<number[]> {
  const step =
    "{ const tiles = document.querySelectorAll('.tile'); tiles[0].click(); $('.operators button').click(); tiles[1].click(); }";
  return repeat(10, async () => {
    await repeat(4, () => timeInPage(page, step, 'true'));
    await timeInPage(page, key('Enter'), "$('.result')");
    const time = await timeInPage(page, "$('.result button').click()", "$('.best-solution')");
    await timeInPage(page, "$('dialog button').click()", "!$('dialog')");
    await timeInPage(page, `${NOTE_ROUND}; ${key('n')}`, NEXT_ROUND);
    return time;
  });
}

/** The times at which the 20 faces of round 20 are drawn, and the last is taken away. */
async function faceTimes(intervalSeconds: number): Promise<number[]> {
  const page = await newPage(await newContext());
  await page.goto(`${APP}#/recall?interval=${intervalSeconds}`);
  await page.getByRole('button', { name: 'Start' }).click();
  return page.evaluate(`(async () => {
    for (let round = 1; round < 20; round++) {
      const names = [];
      for (; $('.on-show'); await $('.on-show').click()) names.push($('.on-show img').alt);
      for (const name of names) await $('.palette [title="' + name + '"]').click();
      await painted(() => true);
      await $('.submit-row button').click();
    }
    const times = [];
    for (let gone = 0; gone <= 20; gone++) times.push(await painted(() => document.querySelectorAll('.gone').length === gone));
    return times;
  })()`);
}

heading(`The single file in Chromium ${browser.version()}, CPU throttled ${SLOWDOWN}×`);
report('Size, gzipped', gzipSync(readFileSync('dist/zihin.html')).length / 1000, 'kB', 150);
const firstVisits = await repeat(7, async () => {
  const context = await newContext();
  return opening(context, '#/numbers', '.tile').finally(() => context.close());
});
report('First playable, new profile (median of 7)', median(firstVisits), 'ms', 500);

const hundredGames = (page: Page): Promise<unknown> =>
  repeat(100, async () => {
    await timeInPage(page, `${NOTE_ROUND}; ${key('n')}`, NEXT_ROUND);
    await timeInPage(page, key('h'), "$('.message-line .hint')");
  });
report(
  'Longest task in 100 new games with hints',
  await withGame(true, (page) => longestTask(browser, page, () => hundredGames(page))),
  'ms',
  50,
);
report(
  'Longest task while dealing at each level',
  await withGame(true, (page) => longestTask(browser, page, () => dealAtEachLevel(page))),
  'ms',
  50,
);
for (const withWorker of [true, false]) {
  const where = withWorker ? '' : ', search throttled too';
  report(
    `Slowest of 20 deals at a level${where}`,
    Math.max(...(await withGame(withWorker, dealAtEachLevel))),
    'ms',
    withWorker ? 300 : undefined,
  );
  report(
    `Slowest of 10 reviews${where}`,
    Math.max(...(await withGame(withWorker, reviewRounds))),
    'ms',
    withWorker ? 200 : undefined,
  );
}

const [empty, large] = [await newContext(), await newContext()];
const folder = mkdtempSync(join(tmpdir(), 'zihin-'));
writeFileSync(join(folder, 'backup.json'), sampleBackup(10_000));
const importer = await newPage(large);
await importer.goto(`${APP}#/settings`);
await importBackup(importer, join(folder, 'backup.json'));
await importer.close();
rmSync(folder, { recursive: true });
report(
  'Progress with 10,000 rounds, from a new tab (median of 5)',
  median(await repeat(5, () => opening(large, '#/progress', '.trend'))),
  'ms',
  1000,
);
const ratios = await repeat(
  11,
  async () => (await opening(large, '#/numbers', '.tile')) / (await opening(empty, '#/numbers', '.tile')),
);
report('Start-up with 10,000 rounds ÷ with none (median of 11)', median(ratios), '×', NOISE);

heading('Faces at an interval of 0.3 s, round 20, not throttled');
const times = await faceTimes(0.3);
const errors = times.slice(1).map((time, index) => Math.abs(time - (times[index] ?? 0) - 300));
report('Largest error of one face', Math.max(...errors), 'ms', 35);
report('Drift over 20 faces', Math.abs((times[20] ?? 0) - (times[0] ?? 0) - 20 * 300), 'ms', 35);
await browser.close();
