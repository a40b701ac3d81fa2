/** Times the first playable screen, taking turns with any builds that `AGAINST` names. */
import { APP, launch, median, newPhone, repeat, SLOWDOWN, startUp } from './harness.ts';
import { otherBuilds } from './other-builds.ts';
import { heading, report } from './report.ts';
import { LINE, slowHost } from './slow-host.ts';

const VISITS = Number(process.env.VISITS ?? 15);

const browser = await launch();
const others = otherBuilds();

/** The last of so many visits, in a profile of its own. */
async function visit(app: string, visits: number): Promise<number> {
  const context = await newPhone(browser);
  const times = await repeat(visits, () => startUp(context, app));
  await context.close();
  return times.at(-1) ?? Number.NaN;
}

/** `apps` has our address first, then those of the other builds. */
async function compare(title: string, apps: string[], visits: number, limit?: number): Promise<void> {
  const times = apps.map((): number[] => []);
  for (let lap = 0; lap < VISITS; lap++)
    for (const [index, app] of apps.entries()) times[index]?.push(await visit(app, visits));
  const [ours = 0, ...theirs] = times.map(median);
  report(title, ours, 'ms');
  for (const [index, { name }] of others.entries()) {
    report(`  ${name}`, theirs[index] ?? 0, 'ms');
    report(`  ours ÷ ${name}`, ours / (theirs[index] ?? 0), '×', limit);
  }
}

heading(`First playable in Chromium ${browser.version()}, CPU throttled ${SLOWDOWN}×, median of ${VISITS}`);
const hosts = await Promise.all(['dist/web', ...others.map(({ site }) => site)].map(slowHost));
const sites = hosts.map(({ address }) => address);
const files = [APP, ...others.map(({ page }) => page)];
await compare(
  `The site at ${LINE.bitsPerSecond / 1e6} Mbit/s and ${LINE.roundTripMs} ms, on a first visit`,
  sites,
  1,
  0.9,
);
await compare('The single file, on a first visit', files, 1, 1.1);
await compare('The single file, with a round to resume', files, 2, 1.1);
for (const host of hosts) host.stop();
await browser.close();
