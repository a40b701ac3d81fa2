// Plays the single file in Chromium, Firefox and WebKit, and checks that all three deal the same daily.
import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { openChromium, openFirefox, openWebKit } from './drivers.ts';
import type { visit } from './visit.js';

const EXPECTED = {
  hint: 'Try 100 + 7',
  numbers: 'Exact!',
  recall: 'Round 4 reached, 3 cleared.',
  history: '14 rounds',
  warnings: 0,
};
const source = readFileSync(new URL('visit.js', import.meta.url), 'utf8').replace('export ', '');

let chromiumDaily: string[] | undefined;
for (const [engine, open] of Object.entries({
  Chromium: openChromium,
  Firefox: openFirefox,
  WebKit: openWebKit,
})) {
  const driver = await open(pathToFileURL('dist/zihin.html').href);
  const { played, daily } = (await driver.run(`(${source})()`).finally(driver.close)) as Awaited<
    ReturnType<typeof visit>
  >;
  deepStrictEqual(played, EXPECTED);
  chromiumDaily ??= daily;
  deepStrictEqual(daily, chromiumDaily);
  console.log(
    `${engine} ${driver.version}: both games played; the same ${daily.length} daily puzzles and sequences`,
  );
}
