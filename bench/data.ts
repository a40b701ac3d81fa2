import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../scripts/browser.ts';
import { timeCommand } from './command.ts';
import { APP, importBackup, PATIENCE_MS, timed } from './harness.ts';
import { type OtherBuild, otherBuilds } from './other-builds.ts';
import { heading, report } from './report.ts';
import { sampleChunks } from './sample-history.ts';

type Cost = { seconds: number; megabytes: number };
type Costs = Record<'import' | 'export', Cost>;

const LARGE = Number(process.env.ROUNDS ?? 1_000_000);
const SMALL = LARGE / 10;
/** Ten times the rounds may cost this many times as much, and still be called linear. */
const LINEAR = 12;
const folder = mkdtempSync(join(tmpdir(), 'zihin-'));
const backupOf = (count: number): string => join(folder, `${count}.json`);
for (const count of [SMALL, LARGE]) await writeFile(backupOf(count), sampleChunks(count));

/** In a browser just started, with a profile on disk. The memory is the peak of its largest process, which only Linux tells. */
async function inBrowser(count: number, build?: OtherBuild): Promise<Costs> {
  const measure = async (work: (page: Page) => Promise<unknown>): Promise<Cost> => {
    const context = await chromium.launchPersistentContext(join(folder, `profile-${count}-${build?.name}`), {
      ...launchOptions(),
      locale: 'en',
    });
    const page = await context.newPage();
    await page.goto(`${build?.page ?? APP}#/settings`);
    const seconds = (await timed(() => work(page))) / 1000;
    const system = await context.browser()?.newBrowserCDPSession();
    const { processInfo = [] } = (await system?.send('SystemInfo.getProcessInfo')) ?? {};
    const megabytes =
      process.platform === 'linux' ? Math.max(...processInfo.map(({ id }) => peakMegabytes(id))) : 0;
    await context.close();
    return { seconds, megabytes };
  };
  const save = async (page: Page): Promise<void> => {
    const download = page.waitForEvent('download', { timeout: PATIENCE_MS });
    await page.getByRole('button', { name: 'Export backup' }).click();
    const { size } = statSync(await (await download).path());
    if (size < statSync(backupOf(count)).size)
      throw new Error('The backup is smaller than the one imported.');
  };
  return {
    import: await measure((page) => importBackup(page, backupOf(count))),
    export: await measure(save),
  };
}

function peakMegabytes(pid: number): number {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

async function inTerminal(count: number, build?: OtherBuild): Promise<Costs> {
  const env = { ...process.env, ZIHIN_HOME: join(folder, `home-${count}-${build?.name}`) };
  return {
    import: await timeCommand(['import', backupOf(count)], env, build?.cli),
    export: await timeCommand(['export', join(folder, 'out.json')], env, build?.cli),
  };
}

for (const [where, measure] of Object.entries({ terminal: inTerminal, browser: inBrowser })) {
  heading(`Backups in the ${where} (${Math.round(statSync(backupOf(LARGE)).size / 1e6)} MB for the larger)`);
  const [small, large] = [await measure(SMALL), await measure(LARGE)];
  for (const work of ['import', 'export'] as const) {
    report(`${work} ${SMALL.toLocaleString('en')} rounds`, small[work].seconds, 's', 20);
    report('  peak memory', small[work].megabytes, 'MB');
    report(`${work} ${LARGE.toLocaleString('en')} rounds`, large[work].seconds, 's');
    report('  peak memory', large[work].megabytes, 'MB');
    report('  growth in time', large[work].seconds / small[work].seconds, '×', LINEAR);
  }
  for (const build of otherBuilds()) {
    const theirs = await measure(LARGE, build);
    for (const work of ['import', 'export'] as const) {
      report(`${work} ${LARGE.toLocaleString('en')} rounds, ${build.name}`, theirs[work].seconds, 's');
      report('  peak memory', theirs[work].megabytes, 'MB');
      report('  our time ÷ theirs', large[work].seconds / theirs[work].seconds, '×', 1);
    }
  }
}
rmSync(folder, { recursive: true });
