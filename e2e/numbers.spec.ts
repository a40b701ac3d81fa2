import { DEAL, expect, PHONE, test } from './app.ts';

test('a win typed at full speed is scored line by line, and recorded once', async ({ app }) => {
  await app.win();
  await expect(app.region('Score breakdown')).toContainText(
    'Proximity +100 Exact hit +20 Unused numbers +15 Fewer steps +10 Speed +15 Total 160',
  );
  await expect(app.page.locator('.ways')).toHaveText(
    'Yours is a shortest solution.25 × 4 = 100100 + 7 = 107',
  );
  await app.wait(5000);
  await app.reload();
  await expect(app.total()).toHaveText('160');
  await app.expectRounds(1);
  expect(await app.scores()).toHaveLength(1);
});

test('one step and Enter five times is one record', async ({ app }) => {
  await app.deal();
  await app.type('25*4\n\n\n\n\n');
  await expect(app.total()).toHaveText('93');
  await app.expectRounds(1);
  expect(await app.scores()).toHaveLength(1);
});

test('N straight after a win gives a clean round, which a reload keeps', async ({ app }) => {
  await app.deal();
  await app.type('25*4+7n');
  await expect(app.tiles()).toHaveCount(6);
  const tiles = await app.tiles().allTextContents();
  await app.wait(5000);
  await expect(app.region('Score breakdown')).toHaveCount(0);
  await expect(app.steps()).toHaveCount(0);
  await app.reload();
  await expect(app.tiles()).toHaveText(tiles);
});

test('once time is up, clicks change nothing', async ({ app }) => {
  await app.deal();
  await app.type('25*4');
  await app.jump(120_000);
  await expect(app.region('Score breakdown')).toContainText('Time is up');
  for (const name of ['100', 'Add', '7', 'Undo', 'Hint', 'Accept'])
    await expect(app.button(name)).toHaveCount(0);
  await app.region('Score breakdown').click();
  await app.type('+7uh');
  await expect(app.steps()).toHaveText(['25 × 4 = 100']);
  expect((await app.scores()).map(({ score }) => score)).toEqual([93]);
});

test('Enter accepts after a click, but activates a control reached by keys', async ({ app }) => {
  await app.deal();
  await app.click('25', 'Multiply', '4');
  await app.press('ArrowRight', 'Enter');
  await expect(app.button('7')).toHaveAttribute('aria-pressed', 'true');
  await app.click('3');
  await app.press('Enter');
  await expect(app.total()).toHaveText('93');
  await expect(app.steps()).toHaveCount(1);
});

test('Enter accepts after a step that began with a click and ended with keys', async ({ app }) => {
  await app.deal();
  await app.click('25');
  await app.type('*4 \n');
  await expect(app.total()).toHaveText('93');
});

test('keys with Ctrl, Alt or Meta are the browser’s, but AltGr types', async ({ app }) => {
  await app.deal();
  await app.type('25*4');
  const taken = await app.page.evaluate(() => {
    const send = (key, held) =>
      !document.body.dispatchEvent(
        new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true, ...held }),
      );
    const shortcuts = ['ctrlKey', 'metaKey', 'altKey'].flatMap((held) =>
      [...'snhur-'].filter((key) => send(key, { [held]: true })),
    );
    return [shortcuts, send('+', { ctrlKey: true, altKey: true, modifierAltGraph: true })];
  });
  expect(taken).toEqual([[], true]);
  await app.type('7');
  await expect(app.total()).toHaveText('160');
});

test('showing the solution scores nothing, and a new game can be accepted again', async ({ app }) => {
  await app.deal();
  await app.click('Show solution');
  await expect(app.page.getByText('100 + 7 = 107')).toBeVisible();
  await expect(app.button('Accept')).toBeDisabled();
  await expect(app.button('Retry')).toBeDisabled();
  await app.click('New game', 'Accept');
  await expect(app.region('Score breakdown')).toContainText('No steps, no score');
  await expect(app.page.getByText('A shortest solution')).toHaveCount(0);
  await app.press('s');
  await expect(app.page.getByText('A shortest solution')).toBeVisible();
  expect(await app.scores()).toEqual([]);
});

test('a hint goes on from the pool, is charged once, and moves nothing on the page', async ({ app }) => {
  await app.deal();
  const before = await app.button('Accept').boundingBox();
  await app.type('25*4hh');
  await expect(app.status()).toHaveText('Try 100 + 7 = 107. That makes the target.');
  expect(await app.button('Accept').boundingBox()).toEqual(before);
  await app.jump(60_000);
  await app.type('+7');
  await expect(app.total()).toHaveText('138');
});

test('steps show the true equation, and refusals their reason', async ({ app }) => {
  await app.deal();
  await app.click('7', 'Divide', '2');
  await expect(app.status()).toContainText('7 ÷ 2 leaves a remainder');
  await app.press('Escape');
  await app.click('3', 'Subtract', '7');
  await expect(app.steps()).toHaveText(['7 − 3 = 4']);
  await expect(app.tiles()).toHaveText(['4', '4', '2', '9', '25']);
});

test('= takes a whole expression, and says what is wrong with one', async ({ app }) => {
  await app.deal();
  await app.type('=25*4+4\n');
  await expect(app.alert()).toContainText('4');
  await app.page.getByLabel('Expression').fill('(4×25)+7 = 107');
  await app.press('Enter');
  await expect(app.total()).toHaveText('160');
});

test('the focus survives its tile', async ({ app }) => {
  await app.deal();
  await app.press('ArrowDown');
  await expect(app.button('4')).toBeFocused();
  await app.type('4*25');
  await expect(app.button('100')).toBeFocused();
});

test('each game resumes after a reload or a visit to the other, with no time refunded', async ({ app }) => {
  await app.deal();
  await app.type('25*4');
  await app.wait(10_500);
  await app.open('#/recall');
  await app.click('Start');
  await app.recallRound({ submit: false });
  await app.jump(30_000);
  await app.deal('#/numbers');
  await app.reload();
  await expect(app.steps()).toHaveText(['25 × 4 = 100']);
  await app.wait(500);
  await expect(app.clock()).toHaveText('1:49');
  await app.open('#/recall');
  await app.reload();
  await expect(app.answer()).toHaveCount(1);
  await expect(app.onShow()).toHaveCount(0);
});

test('a round left by accident can be brought back, even after a reload', async ({ app }) => {
  await app.deal();
  await app.type('25*4n');
  await expect(app.steps()).toHaveCount(0);
  await app.reload();
  await app.click('Resume previous round');
  await app.type('100+7');
  await expect(app.total()).toHaveText('160');
  expect(await app.scores()).toHaveLength(1);
});

test('a name is plain text in the scores and in CSV, and scores can be cleared', async ({ app }) => {
  const name = '<b>Işık</b> "=1+1"';
  await app.open('#/scores');
  await app.page.getByLabel('Name').pressSequentially(name);
  await app.win();
  expect(await app.download('Export CSV')).toContain(',"<b>Işık</b> ""=1+1""",');
  await app.open('#/scores');
  await app.reload();
  await expect(app.page.getByLabel('Name')).toHaveValue(name);
  await expect(app.page.getByRole('cell')).toHaveText([
    '1',
    '160',
    name,
    '107',
    '107',
    '0',
    '2',
    '2:00',
    'Mar 8, 2026',
  ]);
  await app.click('Clear scores');
  expect(await app.scores()).toHaveLength(1);
  await app.page.getByRole('dialog').getByRole('button', { name: 'Clear scores' }).click();
  expect(await app.scores()).toEqual([]);
});

test('modes and levels are dealt as chosen', async ({ app }) => {
  await app.deal('#/numbers');
  const choose = async (current, ...options) => {
    await app.click(current);
    for (const name of options) await app.page.getByRole('radio', { name, exact: true }).check();
    await app.click('Deal');
  };
  await choose('Classic', 'Countdown', '4');
  await expect(app.clock()).toHaveText('0:30');
  await expect(app.tiles().filter({ hasText: /^(25|50|75|100)$/ })).toHaveCount(4);
  await expect(app.button('Hint')).toHaveCount(0);
  await choose('Countdown', '24', 'Fiendish');
  await expect(app.tiles()).toHaveCount(4);
  await expect(app.page.locator('.target')).toHaveText('FiendishTarget 24');
});

test('the debug log is silent until it is switched on', async ({ app, page }) => {
  const lines = [];
  page.on('console', (message) => lines.push(message.text()));
  await app.deal();
  await app.type('25*4');
  await page.evaluate('window.APP_DEBUG = true');
  await app.type('u');
  await expect.poll(() => lines).toEqual([expect.stringContaining('"type":"undo"')]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a long round is played by touch with no scrolling, and a double tap undoes twice', async ({
    app,
    page,
  }) => {
    const tap = async (...names) => {
      for (const name of names) await app.button(name).tap();
    };
    await app.open();
    await app.link('Bir İşlem').tap();
    await expect(app.tiles()).toHaveCount(6);
    await app.deal(DEAL);
    await tap('25', 'Multiply', '9', 'Multiply', '7');
    const { x, y } = await app.button('Undo').boundingBox();
    await page.touchscreen.tap(x + 20, y + 20);
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(app.tiles()).toHaveCount(6);
    await tap('Hint', '25', 'Multiply', '4', 'Add', '9', 'Add', '7', 'Subtract', '3', 'Subtract', '2');
    await app.expectNoScrolling();
    await tap('Accept');
    await expect(page.getByText('A shortest solution')).toBeVisible();
    await app.expectNoScrolling();
  });
});

test('on the smallest phone, a first result has its buttons in view, and the title is clear of the mode', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.deal(DEAL.replace('107', '867'));
  await app.type('h25*4+7-3*9 ');
  await app.click('Accept');
  await expect(page.getByText('A shortest solution')).toBeVisible();
  await expect.soft(app.button('New game')).toBeInViewport({ ratio: 1 });
  await app.deal(`${DEAL}&mode=countdown`);
  const [title, mode] = await Promise.all(
    [page.locator('h1'), app.button('Countdown')].map((part) => part.boundingBox()),
  );
  expect(mode.width).toBeGreaterThanOrEqual(
    await app.button('Countdown').evaluate((button) => button.scrollWidth),
  );
  expect(mode.x).toBeGreaterThanOrEqual(title.x + title.width);
  await app.expectNoScrolling();
});
