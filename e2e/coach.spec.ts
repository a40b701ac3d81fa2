import { sampleBackup } from '../bench/sample-history.ts';
import { DEAL, expect, test } from './app.ts';

const DAY_MS = 86_400_000;

test('review marks each step, explains the idea, and plays on from the mistake', async ({ app }) => {
  await app.deal();
  await app.type('25*4-2 *9*7 \n');
  await app.click('Review');
  const review = app.region('Review');
  await expect(review.locator('.verdict')).toHaveText(['Good', 'Good', 'Lost it', 'Out of reach']);
  await expect(review).toContainText('You had 98; 98 + 9 makes 107.');
  await expect(review).toContainText('Get near, then adjust: 107 is near 100, which is 4 × 25.');
  await expect(review.locator('.tile')).toHaveText(['7', '3', '98', '9']);
  await app.click('Previous step');
  await expect(review.locator('.tile')).toHaveText(['100', '7', '3', '2', '9']);
  await app.press('ArrowRight');
  await app.click('Try again from here');
  await expect(app.steps()).toHaveText(['25 × 4 = 100', '100 − 2 = 98']);
  await app.type('98+9');
  await expect(app.region('Score breakdown')).toContainText('not on the leaderboard');
});

test('a past round opens in review from Progress', async ({ app, page }) => {
  await app.deal();
  await app.type('25*4 \n');
  await app.open('#/progress');
  await page.getByRole('button', { name: '4 7 3 2 9 25 → 107' }).click();
  await app.click('Try again from here');
  await expect(app.tiles()).toHaveText(['100', '7', '3', '2', '9']);
});

test('Close and Back lead from a past round to its place in the list', async ({ app, page }) => {
  await app.import(sampleBackup(30));
  await app.open('#/progress');
  await app.click('Show more');
  const row = page.locator('.round-row').nth(24);
  for (const leave of [() => app.click('Close'), () => page.goBack()]) {
    await app.wait(400);
    await row.click();
    await expect(app.button('Close')).toBeVisible();
    await app.wait(400);
    await leave();
    await expect(row).toBeFocused();
    await expect(row).toBeInViewport();
  }
});

test('Practice brings a missed puzzle back the next day, then deals new ones', async ({ app, page }) => {
  await app.deal();
  await app.type('25*4 \n');
  await app.deal('#/practice');
  await expect(page.getByText('Missed before')).toHaveCount(0);
  await app.jump(DAY_MS);
  await app.click('New game');
  await expect(page.getByText('Missed before')).toBeVisible();
  await app.type('25*4+7n');
  await expect(page.getByText('Missed before')).toHaveCount(0);
  await app.deal('#/practice?idea=factor');
  await app.click('Accept', 'Review');
  await expect(app.region('Review')).toContainText('Factor the target:');
});

test('a lesson steps through its example, then deals puzzles that need the idea, and Progress counts them', async ({
  app,
  page,
}) => {
  await app.deal('#/practice');
  await app.button('Any puzzle').press('Enter');
  await page.getByLabel('Make a small from two large').check();
  await page.getByRole('link', { name: 'Lesson' }).press('Enter');
  await expect(app.status()).toHaveText('100 × 8 = 800 That is near; then find 3 to add.');
  await app.press('ArrowRight');
  await expect(app.status()).toHaveText('75 ÷ 25 = 3 The target is 3 past 800.');
  await app.button('Your turn').press('Enter');
  await expect(page.getByRole('heading', { name: 'Lesson 1/5' })).toBeVisible();
  await app.button('Accept').press('Enter');
  await app.button('Review').press('Enter');
  await expect(app.region('Review')).toContainText('Make a small from two large:');
  await app.press('Escape', 'n');
  await expect(page.getByRole('heading', { name: 'Lesson 2/5' })).toBeVisible();
  await app.type('nnnn');
  await expect(app.region('4 puzzles skipped')).toContainText('0 of 5 unaided');

  await app.open('#/progress');
  await expect(page.getByRole('list', { name: 'Success by idea' })).toContainText(
    'Make a small from two large 0% · 0 of 1',
  );
  await page.getByRole('list', { name: 'Success by large numbers' }).getByRole('link').press('Enter');
  await expect(app.clock()).toHaveText('0:30');
  await expect(app.tiles().filter({ hasText: /^(25|50|75|100)$/ })).toHaveCount(4);
});

for (const [count, tableRows] of [
  [12, 6],
  [1000, 25],
]) {
  test(`Progress shows ${count} rounds`, async ({ app, page }) => {
    await app.import(sampleBackup(count));
    await app.open('#/progress');
    await expect(page.getByRole('main')).toContainText(`${count.toLocaleString('en')} round`);
    await expect(page.getByRole('list', { name: 'Past rounds' }).getByRole('listitem')).toHaveCount(
      Math.min(count, 10),
    );
    expect(await page.getByRole('main').innerHTML()).not.toMatch(/NaN|undefined|Infinity/);
    await page.getByText('Show as a table').first().click();
    await expect(page.getByRole('table', { name: 'Rating' }).getByRole('row')).toHaveCount(tableRows);
  });
}

test('the Solver answers, maps the targets, and its deals are practice', async ({ app, page }) => {
  await app.open('#/solver');
  const [numbers, target] = ['Numbers', 'Target'].map((name) => page.getByRole('textbox', { name }));
  await numbers.fill('25 50 75 100 3 6');
  await target.fill('952');
  await expect(page.getByRole('list', { name: 'All solutions' }).getByRole('listitem')).toHaveCount(2);
  await numbers.fill('1 1 2 2 3 25');
  await target.fill('947');
  await expect(app.status()).toContainText('There is no exact solution. The nearest is 675');
  await expect(page.getByLabel('947, Unreachable')).toBeVisible();
  const key = page.getByText('Unreachable', { exact: true });
  expect(await key.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);
  await numbers.fill('4 7 x');
  await expect(app.alert()).toContainText('“x” is not a whole number');
  await numbers.fill('4,7,3,2,9,25');
  await page.getByLabel('107, Gentle').click();
  await app.link('Play this').click();
  await expect(page.locator('.target')).toContainText('Practice');
  await app.type('25*4+7');
  await expect(app.total()).toHaveText('160');
  expect(await app.scores()).toEqual([]);
});

test('the Solver can use every number, and fractions, and its address keeps both', async ({ app, page }) => {
  await app.open('#/solver?tiles=3,3,8,8&target=24&all=1');
  await expect(app.status()).toContainText('There is no exact solution.');
  await page.getByRole('switch', { name: 'Fractions' }).click();
  await expect(app.status()).toContainText('3 − 8/3 = 1/3');
  await page.clock.runFor(1000);
  await expect(page).toHaveURL(/all=1&fractions=1$/);
});

test('a link followed just as the Solver notes its address is not undone', async ({ app, page }) => {
  await app.open('#/solver?tiles=3,3,8,8&target=24');
  await expect(app.status()).toContainText('= 24');
  // The address changes, and the app has not heard of it yet.
  await page.evaluate(() => history.pushState(null, '', '#/help'));
  await app.wait(1000);
  expect(await page.evaluate(() => location.hash)).toBe('#/help');
});

test('a search can be cancelled, which ends its worker', async ({ app, page }) => {
  // A worker that never gets its job stands in for a search that takes minutes.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.job[1].length < 8) post.call(this, message);
    };
  });
  await app.open('#/solver?tiles=9973,9967,9949,9941,9931,9929,9923,9907&target=999983');
  await expect.poll(() => page.workers().length).toBe(2);
  await app.click('Cancel');
  await expect.poll(() => page.workers().length).toBe(1);
  await page.getByRole('textbox', { name: 'Numbers' }).fill('999983 1');
  await page.getByRole('textbox', { name: 'Numbers' }).fill('9999 100');
  await expect(app.status()).toContainText('The nearest is 999900');
});

test('Progress labels the rounds that its figures leave out', async ({ app, page }) => {
  await app.win();
  await app.type('r25*4+7');
  await app.deal(DEAL.replace('107', '109'));
  await app.jump(120_000);
  await app.open('#/recall');
  for (const quits of [false, true]) {
    await app.click('Start');
    if (!quits) await app.recallRound({ right: false });
    await app.wait(1000);
    await app.click('Quit');
  }
  await app.open('#/progress');
  await expect(page.locator('.trend', { hasText: 'Exact hits' }).locator('.figure')).toHaveText('100%');
  await expect(page.getByRole('heading', { name: 'Mean recall length' })).toBeVisible();
  for (const label of ['· Practice', '· Not counted', '· Quit'])
    await expect(page.getByText(label)).toHaveCount(1);
});
