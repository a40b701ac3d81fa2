import type { Page } from '@playwright/test';
import { build } from 'vite';
import { APP, launch, median, newPage, newPhone, repeat, SLOWDOWN } from './harness.ts';
import { heading, report } from './report.ts';

const TRIALS = 19;
const browser = await launch();
const phone = await newPage(await newPhone(browser), SLOWDOWN);

/** Acts as a frame begins, so that no wait for one is counted, and times until that frame has been painted. */
async function toPaint(page: Page, action: string, portraits: number): Promise<number> {
  await page.waitForTimeout(400);
  return page.evaluate(`new Promise((done, fail) => requestAnimationFrame(() => {
    const start = performance.now();
    ${action};
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => document.querySelectorAll('svg:has(radialGradient)').length === ${portraits}
      ? done(performance.now() - start) : fail(new Error('The portraits did not come.'));
    port2.postMessage(0);
  }))`);
}

heading(`Likeness, medians of ${TRIALS} trials, CPU throttled ${SLOWDOWN}×`);
const built = await build({
  configFile: false,
  logLevel: 'error',
  build: { write: false, lib: { entry: 'bench/five-portraits.ts', name: 'five', formats: ['iife'] } },
});
const [script] = [built].flat().flatMap((each) => ('output' in each ? each.output[0].code : []));
await phone.addScriptTag({ content: script });
await phone.addStyleTag({ content: 'svg { width: 160px; height: 200px }' });
const fives = await repeat(TRIALS, async () => {
  await phone.evaluate('document.body.replaceChildren()');
  return toPaint(phone, 'five.draw()', 5);
});
report('Five portraits dealt, drawn and painted', median(fives), 'ms', 50);

await phone.goto(`${APP}#/recall?mode=likeness&interval=10`);
await phone.getByRole('button', { name: 'Start' }).click();
const trials = await repeat(TRIALS, async () => {
  const four = await toPaint(phone, "$('.likeness-stage').click()", 4);
  await phone.evaluate("$('.likeness-choices button').click()");
  return { four, one: await toPaint(phone, "$('.likeness-miss button, .likeness-stage').click()", 1) };
});
report('In the game, from a press to the person on show', median(trials.map(({ one }) => one)), 'ms');
report('From a press to the four', median(trials.map(({ four }) => four)), 'ms');
await browser.close();
