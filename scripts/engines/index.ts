// Plays the single file, and the site with its server gone, in Chromium, Firefox and WebKit: each must keep its
// data and read a PDF, and all must deal the same daily.
import { deepStrictEqual, match } from 'node:assert';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { EIGHT } from '../../src/people/pupils.testkit.ts';
import { type Driver, openChromium, openFirefox, openWebKit } from './drivers.ts';
import type { visit } from './visit.js';

type Visit = ReturnType<typeof visit>;

const PLAYED = {
  searchedInWorker: true,
  hint: 'Try 100 + 7 = 107. That makes the target.',
  numbers: 'Exact!',
  recall: 'Round 4 reached, 3 cleared.',
};
const KEPT = { history: '26 rounds', scores: 1, warnings: 0 };
const ERASED = { history: 'Play', scores: 0, warnings: 0 };
const ROSTER = readFileSync('src/people/fixtures/below.pdf', 'base64');
const PHOTO_WIDTH = 150;
const ERASING_MS = 3000;
const source = readFileSync(new URL('visit.js', import.meta.url), 'utf8').replace('export ', '');

/** Resolves to the dailies that the engine dealt. */
async function tryOut(driver: Driver): Promise<string[]> {
  const inPage = <Part extends keyof Visit>(part: Part, ...args: Parameters<Visit[Part]>) =>
    driver.run(`(${source})().${part}(...${JSON.stringify(args)})`) as ReturnType<Visit[Part]>;
  const { played, daily } = await inPage('play');
  deepStrictEqual(played, PLAYED);
  await driver.reload();
  deepStrictEqual(await inPage('resume'), '75 × 8 = 600');
  deepStrictEqual(await inPage('kept'), KEPT);

  const backup = await inPage('exportBackup');
  await inPage('erase');
  await setTimeout(ERASING_MS);
  deepStrictEqual(await inPage('kept'), ERASED);
  match(String(await inPage('importBackup', backup)), /^Imported 26 new rounds/);
  await driver.reload();
  deepStrictEqual(await inPage('kept'), KEPT);
  deepStrictEqual(JSON.parse(await inPage('exportBackup')), JSON.parse(backup));

  deepStrictEqual(
    await inPage('readRoster', ROSTER),
    EIGHT.map((name) => `${name} ${PHOTO_WIDTH}`),
  );
  deepStrictEqual(await inPage('lookThroughOval'), [0, 255]);
  deepStrictEqual(await inPage('playLikeness'), 4);
  return daily;
}

type Open = (url: string) => Promise<Driver>;

/** One visit, and then no server. */
async function openSite(open: Open): Promise<Driver> {
  const server = createServer(sirv('dist/web')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const driver = await open(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  await driver.run('navigator.serviceWorker.ready.then(() => true)');
  server.close().closeAllConnections();
  await driver.reload();
  return driver;
}

const BUILDS = {
  'the single file': (open: Open) => open(pathToFileURL('dist/zihin.html').href),
  'the site, offline': openSite,
};

let chromiumDaily: string[] | undefined;
for (const [engine, open] of Object.entries({
  Chromium: openChromium,
  Firefox: openFirefox,
  WebKit: openWebKit,
})) {
  for (const [build, openBuild] of Object.entries(BUILDS)) {
    const driver = await openBuild(open);
    const daily = await tryOut(driver).finally(driver.close);
    chromiumDaily ??= daily;
    deepStrictEqual(daily, chromiumDaily);
    console.log(
      `${engine} ${driver.version}, ${build}: played, reloaded, exported, erased, restored, read a PDF roster and drew faces; the same ${daily.length} daily puzzles and sequences`,
    );
  }
}
