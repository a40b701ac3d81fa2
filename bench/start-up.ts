/** Times the first playable screen, taking turns with any builds that `AGAINST` names. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { APP, launch, median, newPhone, repeat, SLOWDOWN, startUp } from './harness.ts';
import { otherBuilds } from './other-builds.ts';
import { heading, report } from './report.ts';

const VISITS = 15;

const browser = await launch();
const folder = mkdtempSync(join(tmpdir(), 'zihin-'));
const bare = join(folder, 'bare.html');
writeFileSync(bare, '<button class="tile">1</button>');
const others = otherBuilds();
const pages = [APP, pathToFileURL(bare).href, ...others.map(({ page }) => page)];

async function visitTwice(page: string): Promise<{ first: number; returning: number }> {
  const context = await newPhone(browser);
  const times = { first: await startUp(context, page), returning: await startUp(context, page) };
  await context.close();
  return times;
}

const laps = await repeat(VISITS, async () => {
  const lap = [];
  for (const page of pages) lap.push(await visitTwice(page));
  return lap;
});

heading(`Start-up in Chromium ${browser.version()}, CPU throttled ${SLOWDOWN}×, median of ${VISITS}`);
report('Size, gzipped', gzipSync(readFileSync('dist/zihin.html')).length / 1000, 'kB', 200);
for (const [visit, title] of [
  ['first', 'First playable, on a first visit'],
  ['returning', 'First playable, with a round to resume'],
] as const) {
  const [ours = 0, button = 0, ...theirs] = pages.map((_, index) =>
    median(laps.map((lap) => lap[index]?.[visit] ?? Number.NaN)),
  );
  report(title, ours, 'ms');
  report('  a page of one button', button, 'ms');
  report('  ours ÷ that page', ours / button, '×');
  for (const [index, { name }] of others.entries()) {
    report(`  ${name}`, theirs[index] ?? 0, 'ms');
    report(`  ours ÷ ${name}`, ours / (theirs[index] ?? 0), '×', 1);
  }
}
rmSync(folder, { recursive: true });
await browser.close();
