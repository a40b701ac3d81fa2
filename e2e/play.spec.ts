// The feel of play: what a hurried finger or a quick typist does, and what the board does in reply.
import { DEAL, expect, PHONE, test } from './app.ts';

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

const animations = (page) =>
  page.evaluate(() => document.getAnimations().map(({ animationName }) => animationName));

/** Holds every animation at its first frame, as a slow device would. */
const holdAnimations = async (context, page) =>
  (await context.newCDPSession(page)).send('Animation.setPlaybackRate', { playbackRate: 0 });

test('tiles merge and split, a win flies to the target, and input waits for none of it', async ({
  app,
  page,
  context,
}) => {
  await holdAnimations(context, page);
  await app.deal();
  await app.type('25*4');
  expect(await animations(page)).toEqual(expect.arrayContaining(['slide', 'land']));
  await expect(page.locator('.closest')).toHaveText('Closest: 100, 7 away');
  await app.type('u');
  expect(await animations(page)).toContain('return');
  await app.type('25*4+7');
  await expect(app.total()).toHaveText('160');
  expect(await animations(page)).toContain('fly');
  await expect(page.getByRole('main').locator('button:disabled, [aria-disabled=true]')).toHaveCount(0);
  await expect(page.locator('.primary')).toHaveText('New game');
});

test('reduced motion stills both games', async ({ app, page, context }) => {
  await holdAnimations(context, page);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.deal();
  for (const keys of ['25*4', 'u', '9/4', '25*4+7']) {
    await app.type(keys);
    expect(await animations(page), keys).toEqual([]);
  }
  await app.open('#/recall');
  await app.click('Start');
  expect(await animations(page)).toEqual([]);
  await app.recallRound({ goOn: false });
  expect(await animations(page)).toEqual([]);
});

test('nothing sounds or shakes until the switch is on', async ({ app, page }) => {
  await page.addInitScript(() => {
    window.heard = { notes: 0, buzzes: 0 };
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (at) {
      heard.notes++;
      start.call(this, at);
    };
    navigator.vibrate = () => heard.buzzes++;
  });
  await app.deal();
  await app.type('25*4');
  expect(await page.evaluate('heard')).toEqual({ notes: 0, buzzes: 0 });
  await app.click('Sound and vibration');
  for (const keys of ['9', '/7', '100+7']) {
    const before = await page.evaluate('heard');
    await app.type(keys);
    const after = await page.evaluate('heard');
    expect([after.notes > before.notes, after.buzzes > before.buzzes], keys).toEqual([true, true]);
  }
  await app.open('#/settings');
  await expect(page.getByLabel('Sound and vibration')).toBeChecked();
});

test('a name typed on a result or on Scores goes onto the unnamed scores, live in other tabs', async ({
  app,
  page,
  newTab,
}) => {
  const other = await newTab();
  await other.open('#/scores');
  await app.win();
  await expect(page.getByText('A new best')).toBeVisible();
  await expect(page.getByLabel('Name')).not.toBeFocused();
  await expect(other.page.getByRole('cell', { name: '160' })).toBeVisible();
  await page.getByLabel('Name').pressSequentially('Sun');
  await expect(other.page.getByRole('cell', { name: 'Sun', exact: true })).toBeVisible();
  await page.getByLabel('Name').fill('');
  await app.open('#/scores');
  await page.getByLabel('Name').pressSequentially('Işık');
  await expect(page.getByRole('cell', { name: 'Işık' })).toBeVisible();
});

test('a finished round that was left is not shown again', async ({ app, page }) => {
  await app.open('#/solver?tiles=4,7,3,2,9,25&target=107');
  for (const _ of [1, 2]) {
    await app.link('Play this').click();
    await app.click('Show solution');
    await expect(app.region('Score breakdown')).toBeVisible();
    await page.goBack();
  }
  await app.open('#/');
  await app.link('Bir İşlem').click();
  await expect(app.tiles()).toHaveCount(6);
});

test('Enter accepts once something has been typed, though New game has the focus', async ({ app }) => {
  await app.deal();
  // Only a round with a move in it can be brought back.
  await app.type('9+3u');
  await app.button('Retry').focus();
  await app.press('Tab', 'Enter');
  await expect(app.button('Resume previous round')).toBeVisible();
  await app.type('b25*4\n\n');
  await expect(app.total()).toHaveText('93');
});

test('a hint is shown while the expression field is open', async ({ app }) => {
  await app.deal();
  await app.type('=1+\n');
  await app.click('Hint');
  await expect(app.page.locator('.message-line .hint')).toHaveText(
    'Try 25 × 4 = 100. That is near; then find 7 to add.',
  );
});

test('closing the mode dialog changes nothing', async ({ app, page }) => {
  await app.deal();
  await app.click('Classic');
  await page.getByLabel('Fiendish').check();
  await app.click('Close', 'Classic');
  await expect(page.getByLabel('Fiendish')).not.toBeChecked();
});

test('a translated page keeps its clock, its tiles and its messages live', async ({ app, page }) => {
  await app.deal();
  await page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const all = [];
    while (texts.nextNode()) all.push(texts.currentNode);
    for (const text of all)
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  });
  await app.wait(3000);
  await app.type('25*4h');
  await expect(app.clock()).toHaveText('1:57');
  await expect(app.tiles()).toHaveText(['100', '7', '3', '2', '9']);
  await expect(app.status()).toHaveText('Try 100 + 7 = 107. That makes the target.');
});

test('on a Cyrillic or Greek layout, shortcuts go by position', async ({ app, page }) => {
  const press = (key, code) => page.locator('body').dispatchEvent('keydown', { key, code });
  await app.deal();
  await app.type('25*4');
  await press('г', 'KeyU');
  await press('η', 'KeyH');
  await expect(app.status()).toHaveText('Try 25 × 4 = 100. That is near; then find 7 to add.');
  await press('т', 'KeyN');
  await expect(app.button('Resume previous round')).toBeVisible();
});

test('the daily’s parts are played in any order, and the strip shows their stars', async ({ app, page }) => {
  await app.open();
  await app.link('Puzzle 3').click();
  await app.click('Accept', 'Cancel');
  await expect(app.tiles()).toHaveCount(6);
  await app.giveUp(1);
  await expect(app.link('Puzzle 3, 0 of 3 stars')).toBeVisible();
  await expect(app.link('Puzzle 4')).toHaveAttribute('aria-current', 'step');
  await app.link('Calendar').click();
  await expect(page.getByText('March 2026')).toBeVisible();
});

test('after midnight, Daily on yesterday’s finished page opens today’s', async ({ app, page }) => {
  await app.deal('#/daily');
  await app.giveUp(5);
  await app.link('Play').click();
  await app.click('Start');
  await app.onShow().waitFor();
  await app.recallRound({ right: false });
  await app.click('Close');
  await app.open('#/daily');
  await expect(page.getByText('All done.')).toBeVisible();
  await app.jump(86_400_000);
  await page.getByRole('banner').getByRole('link', { name: 'Daily' }).click();
  await expect(app.tiles()).toHaveCount(6);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  const centre = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };

  /** The second tap comes once the first has shown `then`. */
  async function doubleTap(app, spot, then) {
    await app.wait(400);
    await app.page.touchscreen.tap(...spot);
    await then.waitFor();
    await app.wait(200);
    await app.page.touchscreen.tap(...spot);
  }

  test('a double tap on Erase everything only asks, wherever the answer appears', async ({ app, page }) => {
    await app.win();
    await app.open('#/settings');
    const confirm = page.getByRole('dialog').getByRole('button', { name: 'Erase everything' });
    await app.button('Erase everything').tap();
    const spot = await centre(confirm);
    await app.press('Escape');
    const [, y] = await centre(app.button('Erase everything'));
    await page.evaluate((by) => {
      document.body.style.paddingBottom = '100vh';
      scrollBy(0, by);
    }, y - spot[1]);
    await doubleTap(app, spot, confirm);
    await expect(confirm).toBeVisible();
    expect(await app.scores()).toHaveLength(1);
    await app.wait(351);
    await Promise.all([page.waitForEvent('load'), page.touchscreen.tap(...spot)]);
    expect(await app.scores()).toEqual([]);
  });

  test('a double tap into a game presses nothing in it', async ({ app, page }) => {
    const selected = page.locator('.numbers-game [aria-pressed=true], dialog, .message-line .bad');
    await app.open();
    await doubleTap(app, await centre(app.link('Play')), app.tiles().first());
    await expect(selected).toHaveCount(0);
    await app.open('#/recall');
    await doubleTap(app, await centre(app.button('Start')), app.onShow());
    await expect(app.onShow()).toBeVisible();
    await app.deal(DEAL);
    await app.button('Classic').tap();
    await page.getByLabel('Countdown').check();
    await doubleTap(app, await centre(app.button('Deal')), app.button('Countdown'));
    await expect(app.clock()).toHaveText('0:30');
    await expect(selected).toHaveCount(0);
    await doubleTap(app, await centre(app.button('Accept')), app.region('Score breakdown'));
    await expect(app.region('Score breakdown')).toBeVisible();
  });

  test('what a tap on the map or the calendar reveals is brought into view', async ({ app, page }) => {
    await app.open('#/solver?tiles=25,50,75,100,3,6');
    await page.getByLabel(/^952,/).tap();
    await expect(app.link('Play this')).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width: 360, height: 400 });
    await app.open('#/calendar');
    await app.click('Previous month');
    await app.button('February 28, 2026').tap();
    await expect(app.link('Play')).toBeInViewport({ ratio: 1 });
  });
});
