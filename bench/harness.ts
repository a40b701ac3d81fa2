import { pathToFileURL } from 'node:url';
import { type Browser, type BrowserContext, chromium, type Page } from '@playwright/test';
import { launchOptions } from '../scripts/browser.ts';

export const APP = pathToFileURL('dist/zihin.html').href;

export const SLOWDOWN = 4;
export const PATIENCE_MS = 900_000;
const SETTLE_MS = 1500;

export const launch = (): Promise<Browser> => chromium.launch(launchOptions());

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export async function repeat<Value>(times: number, work: () => Promise<Value>): Promise<Value[]> {
  const values: Value[] = [];
  while (values.length < times) values.push(await work());
  return values;
}

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** In the page, `painted(test)` resolves to the time of the first frame drawn after the test came true. */
const PAINTED = `
  window.painted = (test) => new Promise((done) => {
    const check = () => test() && (observer.disconnect(), requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
    const observer = new MutationObserver(check);
    observer.observe(document, { childList: true, subtree: true, characterData: true });
    check();
  });
  window.$ = (selector) => document.querySelector(selector);`;

export async function newPage(context: BrowserContext, slowdown = 1): Promise<Page> {
  const page = await context.newPage();
  await page.addInitScript(PAINTED);
  // Chromium is busy for a while after it opens a tab, which would be charged to the page.
  await page.waitForTimeout(SETTLE_MS);
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return page;
}

export function newPhone(browser: Browser): Promise<BrowserContext> {
  return browser.newContext({ locale: 'en', viewport: { width: 360, height: 640 } });
}

/** From the start of navigation until the tiles are drawn, in a new tab. */
export async function startUp(context: BrowserContext, app = APP): Promise<number> {
  const page = await newPage(context, SLOWDOWN);
  await page.addInitScript("window.ready = painted(() => $('.tile'))");
  await page.goto(`${app}#/numbers`);
  return page.evaluate<number>('ready').finally(() => page.close());
}

/** The milliseconds from an action in the page until its effect is on screen. Both are given as source. */
export function timeInPage(page: Page, action: string, effect: string): Promise<number> {
  return page.evaluate(`(async () => {
    const start = performance.now();
    ${action};
    return (await painted(() => ${effect})) - start;
  })()`);
}

export async function importBackup(page: Page, path: string): Promise<void> {
  await page.getByLabel('Import backup').setInputFiles(path);
  const outcome = page.getByText(/^Imported/);
  await outcome.waitFor({ timeout: PATIENCE_MS });
  if (await page.getByText('set aside').count())
    throw new Error(`Some rounds were not understood. ${await outcome.textContent()}`);
}

const LONG_TASKS = `
  window.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: 'longtask' });`;

/** The durations of the tasks of over 50 ms that began while the work went on. */
export async function longTasksDuring(page: Page, work: () => Promise<unknown>): Promise<number[]> {
  if (await page.evaluate('!window.longTasks')) await page.evaluate(LONG_TASKS);
  const start = await page.evaluate('performance.now()');
  await work();
  await page.waitForTimeout(200);
  return page.evaluate(`longTasks.filter((task) => task.startTime >= ${start}).map((task) => task.duration)`);
}
