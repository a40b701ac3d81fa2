import { DEAL, expect, test } from './app.ts';

test('the single file makes no request, and its policy forbids any', async ({ app, page }) => {
  const requests = [];
  page.on('request', (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url()));
  await app.win();
  await app.open('#/recall');
  await app.click('Start');
  expect(requests).toHaveLength(1);
  const policy = await page.locator('meta[http-equiv]').getAttribute('content');
  expect(policy.replaceAll(/'sha256-\S+'/g, 'HASH')).toBe(
    "default-src 'none'; script-src HASH blob:; style-src HASH; img-src data: blob:; font-src data:; worker-src blob:; base-uri 'none'; form-action 'none'",
  );
  expect(page.workers()).toHaveLength(1);
});

test('a bad link says what is wrong and offers a new deal', async ({ app }) => {
  for (const [hash, cause] of [
    ['#/recall?interval=0', 'The interval “0”'],
    ['#/daily?date=2026-02-30', 'is not a date'],
    ['#/daily?date=2026-03-09', 'not out yet'],
    ['#/constructor', 'no page called “constructor”'],
    ['#/numbers?tiles=4,<i>&target=107', '“<i>” is not a whole number from 1 to 9999'],
    ['#/numbers?tiles=5²,7&target=107', '“5²” is not a whole number'],
    ['#/daily?part=7', 'no part “7”'],
    ['#/round?id=x', 'not in this device’s history'],
    ['#/numbers?tiles=4,7', 'No target is given'],
    ['#/numbers?tiles=4,7&target=1.5', 'The target “1.5”'],
    ['#/numbers?tiles=4,7&target=7', 'already one of the numbers'],
    ['#/numbers?mode=blitz', 'no mode “blitz”'],
    ['#/numbers?tiles=1,2,3,4,5,6,7&target=107', '2 to 6 numbers are needed, not 7'],
  ]) {
    await app.open(hash);
    await expect(app.alert()).toContainText(cause);
  }
  await app.link('New game').click();
  await expect(app.tiles()).toHaveCount(6);
});

test('the language follows a link, then the setting, and capitals follow the language', async ({
  app,
  page,
}) => {
  await app.deal(`${DEAL}&lang=tr`);
  await expect(app.button('Onayla')).toBeVisible();
  await page.locator('h1').evaluate((title) => {
    title.textContent = 'işlem';
    title.style.textTransform = 'uppercase';
  });
  expect(await page.locator('h1').innerText()).toBe('İŞLEM');
  await app.open('#/settings?lang=tr');
  await page.getByLabel('简体中文').check();
  await app.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  await expect(page.locator('h1')).toHaveText('设置');
  await app.open('#/scores');
  await expect(page.locator('.empty a')).toHaveText('开始玩');
});

test('a browser whose language is C gets English', async ({ app, page }) => {
  await page.addInitScript(() =>
    Object.defineProperties(navigator, { language: { value: 'C' }, languages: { value: ['C'] } }),
  );
  await app.open('#/calendar');
  await expect(page.getByText('March 2026')).toBeVisible();
});

test('the theme can overrule the system, and shortcuts can be turned off', async ({ app, page }) => {
  await app.open('#/settings');
  await page.getByLabel('Dark').check();
  await page.getByLabel('Single-key shortcuts').uncheck();
  await app.deal();
  await app.reload();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(20, 23, 31)');
  await app.type('s');
  await expect(app.button('Accept')).toBeEnabled();
});

test('help opens with ?, stops the clock and keeps keys from the game', async ({ app, page }) => {
  await app.deal();
  await app.type('?');
  await expect(page.getByRole('dialog')).toContainText('Reach the target');
  await app.type('s');
  await app.jump(200_000);
  await app.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await app.type('25*4+7');
  await expect(app.total()).toHaveText('160');
});

test('both games fit 640×360, and so a laptop at 200% zoom', async ({ app, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await app.deal();
  await app.type('25*4+9+7-3-2h');
  await app.expectNoScrolling();
  await app.open('#/recall');
  await app.click('Start');
  for (let round = 1; round < 8; round++) await app.recallRound();
  await app.expectNoScrolling();
});
