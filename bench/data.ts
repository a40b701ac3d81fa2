import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/browser.ts';
import { APP, importBackup, median, repeat, timed } from './harness.ts';
import { heading, report } from './report.ts';
import { sampleBackup } from './sample-history.ts';

type Times = Record<'import' | 'export', number>;

const [SMALL, LARGE] = [10_000, 100_000];
const folder = mkdtempSync(join(tmpdir(), 'zihin-'));
const backupOf = (count: number): string => join(folder, `${count}.json`);
for (const count of [SMALL, LARGE]) writeFileSync(backupOf(count), sampleBackup(count));

/** With a profile on disk, as a player has. */
async function inBrowser(count: number): Promise<Times> {
  const context = await chromium.launchPersistentContext(join(folder, `profile-${count}`), {
    ...launchOptions(),
    locale: 'en',
  });
  const page = await context.newPage();
  await page.goto(`${APP}#/settings`);
  const save = async (): Promise<unknown> => {
    const download = page.waitForEvent('download', { timeout: 300_000 });
    await page.getByRole('button', { name: 'Export backup' }).click();
    return (await download).path();
  };
  const times = {
    import: await timed(() => importBackup(page, backupOf(count))),
    export: median(await repeat(3, () => timed(save))),
  };
  await page.getByText(`Exported ${count.toLocaleString('en')} rounds.`).waitFor();
  await context.close();
  return times;
}

async function inTerminal(count: number): Promise<Times> {
  const env = { ...process.env, ZIHIN_HOME: join(folder, `home-${count}`) };
  const zihin = (...args: string[]): Promise<number> =>
    timed(() => execFileSync(process.execPath, ['dist/node/cli.js', ...args], { env }));
  return {
    import: await zihin('import', backupOf(count)),
    export: await zihin('export', join(folder, 'out.json')),
  };
}

for (const [where, measure] of Object.entries({ browser: inBrowser, terminal: inTerminal })) {
  heading(`Backups in the ${where}`);
  const [small, large] = [await measure(SMALL), await measure(LARGE)];
  for (const work of ['import', 'export'] as const) {
    report(`${work} 10,000 rounds`, small[work] / 1000, 's');
    report(`${work} 100,000 rounds`, large[work] / 1000, 's', 20);
    report(`${work} growth for ten times the rounds`, large[work] / small[work], '×', LARGE / SMALL);
  }
}
rmSync(folder, { recursive: true });
