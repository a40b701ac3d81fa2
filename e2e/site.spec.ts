import { readdirSync } from 'node:fs';
import { CLASSROOM_HOST } from '../scripts/browser.ts';
import { test as base, expect } from './app.ts';
import { hostSite } from './site.ts';

const test = base.extend<{ site: Awaited<ReturnType<typeof hostSite>> }>({
  site: async ({ app }, use) => {
    const site = await hostSite();
    app.base = site.at();
    await use(site);
    site.stop();
  },
});

const installed = ({ page }) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');

test('the site shows its licences, offline too', async ({ app, page, site }) => {
  await app.open('#/help');
  await installed(app);
  site.stop();
  await page.getByText('Licences').click();
  await expect(page.locator('.licences')).toContainText('## preact');
});

async function update(app, site) {
  const before = await app.page.evaluateHandle(() => navigator.serviceWorker.controller);
  site.release();
  await app.setHidden(false);
  await expect.poll(() => before.evaluate((old) => navigator.serviceWorker.controller !== old)).toBe(true);
  await installed(app);
}

async function expectEveryScreen(app) {
  await app.win();
  for (const screen of [
    '',
    'recall',
    'names',
    'match',
    'learn',
    'practice',
    'solver',
    'worksheet',
    'daily',
    'progress',
  ]) {
    await app.open(`#/${screen}`);
    await expect(app.page.locator('main :is(.card, .tile, input)').first()).toBeAttached();
    await expect(app.button('Try again')).toHaveCount(0);
  }
  await app.open('#/settings');
  await app.page.getByLabel('Türkçe').click();
  await expect(app.page.locator('h1')).toHaveText('Ayarlar');
}

test('the first board needs one language and no other screen, and all comes from the site', async ({
  app,
  page,
  site,
}) => {
  await page.addInitScript('navigator.serviceWorker.register = () => new Promise(() => {})');
  // The result is asked for once the board is drawn. Here it never comes.
  await page.route('**/assets/result-*.js', () => undefined);
  await app.deal('#/numbers?lang=tr');
  const scripts = site.asked.flatMap((name) => /^assets\/(\w+)-.*\.js$/.exec(name)?.[1] ?? []);
  expect(new Set(scripts)).toEqual(new Set(['index', 'start', 'tr', 'worker']));
  const policy = await page.locator('meta[http-equiv]').getAttribute('content');
  expect(policy.replaceAll(/'sha256-\S+'/g, 'HASH')).toBe(
    "default-src 'none'; script-src HASH HASH 'self'; style-src HASH; img-src data: blob: 'self'; font-src 'self'; worker-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'",
  );
});

test('after one visit it can be installed, and all of it works with the server gone', async ({
  app,
  page,
  context,
  site,
}) => {
  await app.open();
  await installed(app);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send(
    'Page.getInstallabilityErrors',
  );
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  site.stop();
  app.base += '?from=somewhere';
  await expectEveryScreen(app);
});

test('over plain http, an open tab outlasts its server', async ({ app, page, site }) => {
  app.base = site.at(CLASSROOM_HOST);
  const fetched = new Set();
  page.on('requestfinished', (request) => fetched.add(request.url().split('/').at(-1)));
  await app.open();
  await app.wait(1000);
  // The PDF reader alone is fetched only when it is wanted.
  const scripts = readdirSync('dist/web/assets').filter((name) => /^(?!pdf-reader-).*\.js$/.test(name));
  await expect.poll(() => scripts.filter((name) => !fetched.has(name))).toEqual([]);
  site.stop();
  await expectEveryScreen(app);
});

test('an update waits for the round, and fetches only what has changed', async ({ app, page, site }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Object.assign(window, { askedToPersist: true });
  });
  await app.deal();
  await installed(app);
  await app.type('25*4');
  await update(app, site);
  expect(site.asked.filter((name) => name.startsWith('assets/'))).toEqual([]);
  await expect(app.alert()).toHaveCount(0);
  expect(await page.evaluate('window.askedToPersist')).toBeUndefined();
  await app.type('+7');
  await expect(app.alert()).toHaveText('A new version of Zihin is ready.');
  expect(await page.evaluate('[document.body.id, askedToPersist]')).toEqual(['', true]);
  site.stop();
  await page.getByRole('link', { name: 'A new best' }).click();
  await expect(page.locator('body')).toHaveId('later');
  await expect(page.getByRole('cell', { name: '160' })).toBeVisible();
});

test('a tab that must not reload keeps its screens through an update, and its files go when it does', async ({
  app,
  page,
  site,
  newTab,
}) => {
  const others = [`workbox-precache-v2-${site.at()}other/`];
  await page.goto(`http://127.0.0.1:${site.port}/other.html`);
  await page.evaluate(
    (names) => Promise.all(names.map((name) => caches.open(name))),
    [...others, `workbox-precache-v2-${site.at()}`],
  );
  await app.deal();
  await installed(app);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await app.type('25*4+7');
  await update(app, site);
  await expect(app.alert()).toHaveText([/^Storage is full/]);
  const second = await newTab();
  await second.open();
  await expect(second.page.locator('body')).toHaveId('later');
  await app.open('#/help');
  await expect(page.getByText('Licences')).toBeVisible();
  await expect(page.locator('body')).toHaveId('');

  await page.close();
  await second.reload();
  await expect
    .poll(() => second.page.evaluate(() => caches.keys()))
    .toEqual([...others, expect.stringContaining('later')]);
});

test('a screen that failed to come is fetched again', async ({ app, page, site }) => {
  app.base = site.at(CLASSROOM_HOST);
  page.context().removeAllListeners('console');
  await page.route(/help-page/, (route) => route.abort(), { times: 1 });
  await app.open();
  await app.open('#/help');
  await app.click('Try again');
  await expect(page.getByText('Licences')).toBeVisible();
});
