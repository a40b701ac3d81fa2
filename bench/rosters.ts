/** Times a PDF roster of as many portraits as a set can hold, from choosing it until everyone is listed. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { makePupils, nameOf, printRoster } from '../e2e/rosters.ts';
import { APP, launch, longTasksDuring, newPage, newPhone, timed, timeInPage } from './harness.ts';
import { heading, report } from './report.ts';

const PORTRAITS = 200;
const folder = mkdtempSync(join(tmpdir(), 'zihin-'));
const path = join(folder, 'Class.pdf');
const browser = await launch();

const printer = await browser.newPage();
// tsx names each function through a helper, which those that are sent to the page take with them.
await printer.evaluate('window.__name = (named) => named');
const pupils = await makePupils(printer, PORTRAITS);
const roster = await printRoster(printer, pupils);
writeFileSync(path, roster);
await printer.close();

heading(`A PDF of ${PORTRAITS} portraits (${(roster.length / 1e6).toFixed(1)} MB), not throttled`);
const page = await newPage(await newPhone(browser));
await page.goto(`${APP}#/names`);

let readyMs = 0;
const longTasks = await longTasksDuring(page, async () => {
  readyMs = await timed(() =>
    page
      .getByLabel('Choose pictures')
      .setInputFiles(path)
      .then(() => page.evaluate(`painted(() => $('.person-card:nth-child(${PORTRAITS})'))`)),
  );
});
const names = await page.evaluate<string[]>(
  "[...document.querySelectorAll('.person-card input')].map(({ value }) => value)",
);
report('Ready to save', readyMs / 1000, 's', 10);
report('Longest task (0 if none is over 50 ms)', Math.max(0, ...longTasks), 'ms', 200);
report('Names wrong or missing', pupils.filter((pupil, at) => names[at] !== nameOf(pupil)).length, '', 0);
await page.close();

const again = await newPage(await newPhone(browser));
await again.goto(`${APP}#/names`);
await again.getByLabel('Choose pictures').setInputFiles(path);
await again.evaluate("painted(() => /Reading page [3-9]/.test($('main').textContent))");
report('Cancel', await timeInPage(again, "$('.reading button').click()", "!$('.reading')"), 'ms', 100);

rmSync(folder, { recursive: true });
await browser.close();
