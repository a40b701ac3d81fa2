import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContext, Page } from '@playwright/test';
import { LEVELS } from '../src/solver/dealing/levels.ts';
import {
  APP,
  importBackup,
  launch,
  longTasksDuring,
  median,
  newPage,
  newPhone,
  repeat,
  SLOWDOWN,
  startUp,
  timeInPage,
} from './harness.ts';
import { key, NEXT_ROUND, NOTE_ROUND, withGame } from './playing.ts';
import { heading, report } from './report.ts';
import { sampleBackup } from './sample-history.ts';

/** Two runs of the same start-up differ by about this much. */
const NOISE = 1.15;

const browser = await launch();
const newContext = (): Promise<BrowserContext> => newPhone(browser);

/** From the home page of a new tab, so nothing of the history is in memory. */
async function openProgress(context: BrowserContext): Promise<number> {
  const page = await newPage(context, SLOWDOWN);
  await page.goto(APP);
  await page.waitForTimeout(1000);
  return timeInPage(page, "location.hash = '#/progress'", "$('.trend')").finally(() => page.close());
}

/** Each deal is at another level than the last, so none was prepared ahead. */
async function dealAtEachLevel(page: Page): Promise<{ times: number[]; longTasks: number[] }> {
  const times: number[] = [];
  const longTasks: number[] = [];
  for (const level of [...LEVELS, ...LEVELS, ...LEVELS, ...LEVELS]) {
    await timeInPage(page, "$('.page-bar [aria-haspopup]').click()", "$('dialog')");
    await timeInPage(
      page,
      `document.querySelector('dialog .choice').querySelectorAll('input')[${LEVELS.indexOf(level) + 1}].click()`,
      'true',
    );
    const deal = async (): Promise<number> =>
      times.push(await timeInPage(page, `${NOTE_ROUND}; $('dialog .primary').click()`, NEXT_ROUND));
    await page.waitForTimeout(300);
    longTasks.push(...(await longTasksDuring(page, deal)));
  }
  return { times, longTasks };
}

/** Four careless steps, then the review. */
async function reviewRounds(page: Page): Promise<number[]> {
  const step =
    "{ const tiles = document.querySelectorAll('.tile'); tiles[0].click(); $('.operators button').click(); tiles[1].click(); }";
  return repeat(10, async () => {
    await repeat(4, () => timeInPage(page, step, 'true'));
    await timeInPage(page, key('Enter'), "$('.result')");
    const time = await timeInPage(page, "$('.review-button').click()", "$('.best-solution')");
    await timeInPage(page, key('Escape'), "$('.result')");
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
      await $('.beat').click();
    }
    const times = [];
    for (let gone = 0; gone <= 20; gone++) times.push(await painted(() => document.querySelectorAll('.gone').length === gone));
    return times;
  })()`);
}

heading(`The single file in Chromium ${browser.version()}, CPU throttled ${SLOWDOWN}×`);
const folder = mkdtempSync(join(tmpdir(), 'zihin-'));

function reportLongTasks(during: string, durations: number[]): void {
  report(`Tasks over 50 ms in ${during}`, durations.length, '', 0);
  if (durations.length > 0) report('The longest of them', Math.max(...durations), 'ms');
}

const hundredGames = (page: Page): Promise<unknown> =>
  repeat(100, async () => {
    await timeInPage(page, `${NOTE_ROUND}; ${key('n')}`, NEXT_ROUND);
    await timeInPage(page, key('h'), "$('.message-line .hint')");
  });
reportLongTasks(
  '100 new games with hints',
  await withGame(browser, (page) => longTasksDuring(page, () => hundredGames(page))),
);
const deals = await withGame(browser, dealAtEachLevel);
reportLongTasks('20 deals at a level', deals.longTasks);
report('Slowest of 20 deals at a level', Math.max(...deals.times), 'ms', 300);
report(
  'The same with the search throttled too',
  Math.max(...(await withGame(browser, dealAtEachLevel, { withWorker: false })).times),
  'ms',
);
report('Slowest of 10 reviews', Math.max(...(await withGame(browser, reviewRounds))), 'ms', 200);
report(
  'The same with the search throttled too',
  Math.max(...(await withGame(browser, reviewRounds, { withWorker: false }))),
  'ms',
);

const [empty, large] = [await newContext(), await newContext()];
writeFileSync(join(folder, 'backup.json'), sampleBackup(10_000));
const importer = await newPage(large);
await importer.goto(`${APP}#/settings`);
await importBackup(importer, join(folder, 'backup.json'));
await importer.close();
rmSync(folder, { recursive: true });
report(
  'Progress with 10,000 rounds (median of 5)',
  median(await repeat(5, () => openProgress(large))),
  'ms',
  1000,
);
const ratios = await repeat(11, async () => (await startUp(large)) / (await startUp(empty)));
report('Start-up with 10,000 rounds ÷ with none (median of 11)', median(ratios), '×', NOISE);

heading('Faces at an interval of 0.3 s, round 20, not throttled');
const times = await faceTimes(0.3);
const errors = times.slice(1).map((time, index) => Math.abs(time - (times[index] ?? 0) - 300));
report('Largest error of one face', Math.max(...errors), 'ms', 35);
report('Drift over 20 faces', Math.abs((times[20] ?? 0) - (times[0] ?? 0) - 20 * 300), 'ms', 35);
await browser.close();
