import { spawnSync } from 'node:child_process';
import { existsSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { CLASSROOM_HOST, launchOptions } from '../scripts/browser.ts';
import { DEAL, expect, FILE, fixture } from './app.ts';
import { CLI, test } from './command.ts';
import { dropFolder, expectPicturesPlay, makePictures } from './pictures.ts';
import { hostSite } from './site.ts';

const built = (path) => readFileSync(new URL(`../dist/${path}`, import.meta.url), 'utf8');

test('over plain http, as in a classroom, play, a dropped folder and backups all work', async ({
  app,
  page,
  zihin,
}) => {
  const site = await hostSite();
  app.base = site.at(CLASSROOM_HOST);
  await app.win();
  expect(await page.evaluate('isSecureContext')).toBe(false);
  await app.open('#/recall');
  await makePictures(page, `${zihin.folder}/Class`);
  await dropFolder(app, `${zihin.folder}/Class`);
  await expectPicturesPlay(app);
  await app.import(fixture('backup-v1.json'));
  expect(JSON.parse(await app.download())).toMatchObject({ rounds: { length: 9 }, packs: { length: 2 } });
  await expect(page.getByText('Storage is not persistent')).toBeVisible();
  site.stop();
});

test('one folder is one set, whether or not the browser can encode WebP', async ({ app, page, zihin }) => {
  await app.open('#/recall');
  await makePictures(page, `${zihin.folder}/Class`);
  await expect(page.getByLabel('Choose a folder')).toHaveAttribute('multiple');
  for (const encodesWebp of [true, false]) {
    await app.reload();
    // Safari answers a request for WebP with PNG.
    if (!encodesWebp)
      await page.evaluate(
        '{ const p = HTMLCanvasElement.prototype, f = p.toDataURL; p.toDataURL = function () { return f.call(this) } }',
      );
    await page.getByLabel('Choose a folder').setInputFiles(`${zihin.folder}/Class`);
    if (encodesWebp) await app.click('Keep on this device');
    await expect(app.status()).toContainText('is ready');
  }
  expect(await app.stored('packs')).toHaveLength(1);
});

test('both games play without what Chrome 109 and Safari 16 lack', async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const name of ['toSorted', 'toReversed', 'toSpliced', 'with']) delete Array.prototype[name];
    const statics = [
      [Array, 'fromAsync'],
      [Object, 'groupBy'],
      [Map, 'groupBy'],
      [Promise, 'withResolvers'],
      [AbortSignal, 'any'],
      [URL, 'canParse'],
      [ReadableStream.prototype, Symbol.asyncIterator],
    ];
    for (const [owner, name] of statics) delete owner[name];
    for (const name of ['map', 'filter', 'toArray', 'forEach', 'some', 'every', 'find', 'flatMap', 'reduce'])
      delete Iterator.prototype[name];
    for (const name of ['union', 'intersection', 'difference']) delete Set.prototype[name];
    // The searches then run here too.
    delete window.Worker;
  });
  await app.win();
  await app.open('#/recall');
  await app.click('Start');
  await app.recallRound({ right: false });
  await app.import(await app.download());
  await app.open('#/progress');
  await expect(page.getByText('2 rounds', { exact: true })).toBeVisible();
  const [, styles] = /<style.*?>(.*?)<\/style>/s.exec(built('zihin.html'));
  expect(styles).not.toMatch(/color-mix\(|light-dark\(|&|\(width ?[<>]/);
  expect(built('zihin.html')).not.toMatch(/\(\?<[=!]/);
});

test('the styles are those that Safari 16.0 reads, on iOS too', () => {
  const [, styles] = /<style.*?>(.*?)<\/style>/s.exec(built('zihin.html'));
  expect.soft(styles.match(/@media[^{]*(\b(not|or)\b|[<>])/g)).toBeNull();
  expect(styles.includes('-webkit-text-size-adjust')).toBe(true);
});

test('a dialog hides the board where its backdrop inherits nothing, as before Safari 17.4', async ({
  app,
  page,
}) => {
  await app.deal();
  await app.click('Help');
  const colours = await page.evaluate(() => {
    // As the first layer, it yields to whatever the app itself gives a backdrop.
    document.styleSheets[0].insertRule(
      '@layer { ::backdrop { --well: initial; --lightningcss-light: initial; --lightningcss-dark: initial } }',
    );
    return ['system', 'light', 'dark'].map((theme) => {
      document.documentElement.dataset.theme = theme;
      return getComputedStyle(document.querySelector('dialog'), '::backdrop').backgroundColor;
    });
  });
  expect(colours).toEqual(['rgb(238, 231, 216)', 'rgb(238, 231, 216)', 'rgb(14, 17, 23)']);
});

test('a browser older than that is told what it needs', async ({ page }) => {
  await page.addInitScript('CSS.supports = () => false');
  await page.goto(FILE);
  await expect(page.getByText(/too old.*Chrome 109, Safari 16/)).toBeVisible();
});

test('a bad range gets the whole file, and the server lives', async ({ zihin }) => {
  const { address } = await zihin.serve();
  const statusFor = async (range) => (await fetch(address, { headers: { range } })).status;
  for (const range of ['bytes=5-2', 'bytes=-5', 'bytes=x', 'bytes=1e99-', 'bytes=0-1,5-2'])
    expect(await statusFor(range)).toBe(200);
});

test('output to a full disk gets one line', ({ zihin }) => {
  test.skip(!existsSync('/dev/full'), 'This system has no /dev/full.');
  for (const args of ['solve 25 4 --target 100', 'solve --file -', 'scores', '--help']) {
    const stdio = ['pipe', openSync('/dev/full', 'w'), 'pipe'];
    const run = spawnSync(process.execPath, [CLI, ...args.split(' ')], {
      env: zihin.env,
      input: '3 4 12\n3 4 7\n',
      stdio,
    });
    expect([run.status, String(run.stderr)], args).toEqual([
      2,
      'zihin: standard output: the disk is full.\n',
    ]);
  }
});

test('a backup sent to standard output is only the backup', ({ zihin }) => {
  test.skip(!existsSync('/dev/stdout'), 'This system has no /dev/stdout.');
  writeFileSync(`${zihin.folder}/in.json`, fixture('backup-v1.json'));
  zihin.run('import', 'in.json');
  for (const ending of ['| cat > piped.json', '> redirected.json']) {
    const command = `"${process.execPath}" "${CLI}" export /dev/stdout ${ending}`;
    const run = spawnSync('sh', ['-c', command], { env: zihin.env, cwd: zihin.folder, encoding: 'utf8' });
    expect(zihin.run('import', ending.split(' ').at(-1)).stdout).toContain('(8 already here)');
    expect(run.stderr).toContain('Exported 8 rounds.');
  }
});

test('each build carries the notice of every work in it', async ({ app, page }) => {
  await app.open('#/help');
  await page.getByText('Licences').click();
  for (const work of ['MIT License', '## preact', '## lucide', 'UNICODE LICENSE', 'CC BY 4.0'])
    await expect(page.locator('.licences')).toContainText(work);
  expect(built('web/LICENSES.md')).toMatch(/## preact.*UNICODE LICENSE/s);
  expect(built('node/LICENSES.md')).toMatch(/## commander.*UNICODE LICENSE/s);
  expect(built('node/LICENSES.md')).toMatch(/## sirv[^#]*Luke Edwards/);
});

test('the clock stands in a tab that is really hidden', async () => {
  // Playwright makes every page believe that it is in front, so this is driven without it.
  const { executablePath, args } = launchOptions();
  const browser = await puppeteer.launch({
    executablePath,
    args: [...args, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
  });
  try {
    const page = await browser.newPage();
    await page.evaluateOnNewDocument('window.now = 0; performance.now = () => now');
    await page.goto(`${FILE}${DEAL}&lang=en`);
    await page.waitForSelector('[role=timer]');
    const becomes = (state) => expect.poll(() => page.evaluate('document.visibilityState')).toBe(state);
    await page.evaluate('now += 3000');
    await (await browser.newPage()).bringToFront();
    await becomes('hidden');
    await page.evaluate('now += 300_000');
    await page.bringToFront();
    await becomes('visible');
    await expect.poll(() => page.$eval('[role=timer]', (timer) => timer.textContent)).toBe('1:57');
  } finally {
    await browser.close();
  }
});

test('keys that belong to an input method neither pick, submit nor quit', async ({ app, page, context }) => {
  await app.open('#/recall?lang=zh');
  await app.click('开始');
  await app.wait(3000);
  const input = await context.newCDPSession(page);
  const compose = (text) =>
    input.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await compose('xiao');
  await compose('xiaochou');
  for (const key of ['Enter', 'Escape', ' ', 'Backspace'])
    await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key });
  await expect(page.getByRole('textbox')).toHaveValue('xiaochou');
  await input.send('Input.insertText', { text: '小丑' });
  await expect(app.group('你的答案').getByRole('button')).toHaveCount(0);
  await app.press('Enter');
  await expect(app.group('你的答案').getByRole('button')).toHaveAccessibleName(/小丑/);
});
