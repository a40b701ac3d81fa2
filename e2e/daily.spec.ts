import { dailyGame } from '../src/games/numbers/search/daily.ts';
import { solve } from '../src/index.ts';
import { formatExpression } from '../src/solver/expression/format.ts';
import { DEAL, expect, PHONE, test } from './app.ts';
import { hostSite } from './site.ts';

const DAY = '2026-03-08';
const end = (app) => app.region('The day’s result');

async function expectPuzzle(app, date, part) {
  const [{ tiles, target }] = dailyGame(date, part);
  await expect(app.tiles()).toHaveText(tiles.map(String));
  await expect(app.page.locator('.target-number')).toHaveText(`Target ${target}`);
}

async function solvePuzzle(app, date, part) {
  await expectPuzzle(app, date, part);
  const [{ tiles, target }, , custom] = dailyGame(date, part);
  await app.press('=');
  await app.page
    .getByLabel('Expression')
    .fill(formatExpression(solve(tiles, target, { ops: custom?.recipe.ops })));
  await app.press('Enter');
  await expect(app.region('Score breakdown').getByLabel('3 of 3 stars')).toBeVisible();
}

test('a whole daily ends in share text that spoils nothing, shown if it cannot be copied', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ['share', 'clipboard']) Object.defineProperty(navigator, name, { value: undefined });
  });
  await app.open('#/daily');
  for (const part of [0, 1, 2, 3, 4]) {
    await solvePuzzle(app, '2026-03-08', part);
    await app.click('Next');
  }
  await expect(end(app).getByRole('heading')).toHaveText('Every star!');
  await app.reload();
  await expect(end(app).getByLabel('15 of 15 stars')).toBeVisible();
  await expect(end(app)).toContainText('1-day streak');
  await expect(app.button('Start')).toHaveCount(0);
  await app.link('Play').click();
  await app.click('Start');
  await app.onShow().waitFor();
  await app.recallRound();
  await app.recallRound({ right: false });
  await app.click('Close');
  await app.click('Share');
  const text = page.getByRole('dialog').getByRole('textbox');
  await expect(text).toHaveValue(
    'Zihin 2026-03-08\n★★★ ★★★ ★★★ ★★★ ★★★  15/15\n🙂 × 1\nzihin.html#/daily?date=2026-03-08',
  );
  expect(
    await text.evaluate((field) => field.selectionEnd - field.selectionStart === field.value.length),
  ).toBe(true);
  await app.open('#/daily');
  await expect(page.getByText('All done.')).toBeVisible();
});

test('the system’s sheet gets a link as a link, and Copy is there too', async ({ app, page, context }) => {
  const site = await hostSite();
  app.base = site.at();
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  // Firefox for Android passes on `url` alone.
  await page.addInitScript('navigator.share = async ({ url }) => { window.shared = url }');
  await app.win();
  await app.click('Challenge a friend');
  const link = await page.evaluate('window.shared');
  expect(link).toContain(app.base + DEAL);
  await app.click('Copy');
  await expect(app.button('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Can you make 107 from 4 7 3 2 9 25?\n${link}`,
  );
  site.stop();
});

test('a challenge link is copied, and opens the same deal', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.win();
  await app.click('Challenge a friend');
  await expect(app.button('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    '#/numbers?tiles=4,7,3,2,9,25&target=107',
  );
});

test.describe('in New York, over the change to summer time', () => {
  test.use({ timezoneId: 'America/New_York', now: '2026-03-07T23:30:00-05:00' });

  test('three days are three dailies and one streak, which a backup keeps', async ({ app, page }) => {
    for (const moment of [
      '2026-03-07T23:30:00-05:00',
      '2026-03-08T23:30:00-04:00',
      '2026-03-09T00:10:00-04:00',
    ]) {
      await page.clock.setSystemTime(Date.parse(moment));
      await app.open('#/daily');
      await solvePuzzle(app, moment.slice(0, 10), 0);
      await app.open('#/');
    }
    await expect(page.getByText('3-day streak')).toBeVisible();
    const backup = await app.download();
    await app.import(backup);
    await app.import(backup);
    await app.win();
    await app.expectRounds(4);
    await app.open('#/');
    await expect(page.getByText('3-day streak')).toBeVisible();
  });
});

for (const [timezoneId, now] of [
  ['Europe/Istanbul', '2026-06-01T23:50:00+03:00'],
  ['Pacific/Auckland', '2026-06-01T00:10:00+12:00'],
]) {
  test.describe(`in ${timezoneId}`, () => {
    test.use({ timezoneId, now });
    test('1 June has the daily of 1 June', async ({ app }) => {
      await app.open('#/daily');
      await expectPuzzle(app, '2026-06-01', 0);
    });
  });
}

test.describe('at 23:59', () => {
  test.use({ now: '2026-03-08T23:59:00Z' });

  test('the new daily is offered, and the round under way counts for its own day', async ({ app, page }) => {
    await app.deal('#/daily');
    await app.jump(120_000);
    await expect(app.alert()).toHaveText('A new daily is ready.');
    await app.reload();
    await solvePuzzle(app, '2026-03-08', 0);
    await app.click('Today’s daily');
    await solvePuzzle(app, '2026-03-09', 0);
    await app.open('#/');
    await expect(page.getByText('2-day streak')).toBeVisible();
  });
});

test('finished in two tabs, the first result stands and is recorded once', async ({ app, newTab }) => {
  await app.deal('#/daily');
  const other = await newTab();
  await other.deal('#/daily');
  await solvePuzzle(app, '2026-03-08', 0);
  // Storage reaches another tab a write at a time, and a key pressed among them would accept half a solution.
  const result = other.region('Score breakdown').getByLabel('3 of 3 stars');
  await expect(result).toBeVisible();
  await other.press('Enter');
  await expect(result).toBeVisible();
  await other.click('Next');
  await expectPuzzle(other, '2026-03-08', 1);
  await other.press('Enter');
  await app.expectRounds(1);
});

test('a Recall run finished in one tab cannot be started in another', async ({ app, newTab }) => {
  await app.deal('#/daily');
  await app.giveUp(5);
  const other = await newTab();
  await app.link('Play').click();
  await other.open('#/daily?part=6');
  await app.click('Start');
  await app.onShow().waitFor();
  await app.recallRound({ right: false });
  await app.expectRounds(6);
  await other.click('Start');
  await expect(other.page.getByText('All done.')).toBeVisible();
});

test('the calendar opens an earlier day, which adds no streak and is marked so', async ({ app, page }) => {
  await app.open('#/calendar');
  await expect(app.button('March 9, 2026')).toBeDisabled();
  await app.click('March 7, 2026');
  await app.link('Play').click();
  await solvePuzzle(app, '2026-03-07', 0);
  await page.goBack();
  await expect
    .soft(app.button('March 7, 2026, 3 of 15 stars, Caught up later'))
    .toHaveAttribute('aria-pressed', 'true');
  await app.click('March 8, 2026');
  await expect(page.getByText('-day streak')).toHaveCount(0);
  await app.link('Play').click();
  await solvePuzzle(app, '2026-03-08', 0);
  await app.open('#/calendar');
  await expect(page.getByText('1-day streak')).toBeVisible();
  const border = (name) => app.button(name).evaluate((day) => getComputedStyle(day).borderTopStyle);
  expect(await border('March 8, 2026, 3 of 15 stars, Day of a streak')).toBe('solid');
  expect(await border('March 7, 2026, 3 of 15 stars, Caught up later')).toBe('dashed');
  await expect(page.locator('.legend li')).toHaveText(['Day of a streak', 'Caught up later']);
  await app.click('March 7, 2026, 3 of 15 stars, Caught up later');
  await expect.soft(page.getByText('-day streak')).toHaveCount(0);
  await app.open('#/progress');
  for (const line of ['Mar 8, 2026 · Daily · Exact!', 'Mar 8, 2026 · Daily of Mar 7, 2026 · Exact!'])
    await expect(page.getByText(line)).toBeVisible();
});

test('Back returns to a puzzle’s result, also on the next day, and keeps what others noted', async ({
  app,
  page,
}) => {
  await app.deal('#/daily');
  await page.evaluate(() => history.replaceState({ ...history.state, isAside: true }, ''));
  await solvePuzzle(app, DAY, 0);
  await expect(page).toHaveURL(/#\/daily\?part=1$/);
  expect(await page.evaluate(() => history.state)).toMatchObject({ isAside: true });
  await app.link('Calendar').click();
  await app.jump(86_400_000);
  await page.goBack();
  await expect(app.region('Score breakdown').getByLabel('3 of 3 stars')).toBeVisible();
  await app.click('Next');
  await expect(page).toHaveURL(/part=2$/);
  await app.reload();
  await expectPuzzle(app, DAY, 1);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a child is added, finishes a daily of their own, and has a streak the next day', async ({
    app,
    page,
    newTab,
  }) => {
    await page.addInitScript('navigator.share = async ({ text }) => { window.shared = text }');
    await app.open('#/settings');
    await app.click('Add player');
    await app.type('Ece');
    await page.getByRole('dialog').getByRole('radio', { name: 'Starter' }).check();
    await app.click('Add');
    await Promise.all([page.waitForEvent('load'), app.click('Ece')]);
    await app.open('#/');
    await expect(page.getByText('Three puzzles')).toBeVisible();
    await app.link(/^Play$/).click();
    for (const part of [10, 11, 12]) {
      await solvePuzzle(app, DAY, part);
      await app.click('Next');
    }
    await expect(end(app).getByLabel('9 of 9 stars')).toBeVisible();
    await app.reload();
    await expect(end(app)).toContainText('1-day streak');
    await app.expectNoScrolling();
    await app.click('Share');
    const link = `#/daily?date=${DAY}&stage=starter`;
    expect(await page.evaluate('window.shared')).toBe(
      `Zihin Starter ${DAY}\n★★★ ★★★ ★★★  9/9\nzihin.html${link}`,
    );

    await app.open('#/');
    await app.jump(86_400_000);
    await app.link(/^Play$/).click();
    await solvePuzzle(app, '2026-03-09', 10);
    await app.open('#/');
    await expect(page.getByText('2-day streak')).toBeVisible();

    const parent = await newTab();
    await parent.open('#/settings');
    await Promise.all([parent.page.waitForEvent('load'), parent.click('Player 1')]);
    await parent.open(link);
    await expectPuzzle(parent, DAY, 10);
  });
});

test('a change of stage on a day already played loses nothing, and nor does a backup', async ({
  app,
  page,
}) => {
  await app.open('#/daily');
  await solvePuzzle(app, DAY, 0);
  await app.open('#/settings');
  await page.getByRole('radio', { name: 'Junior' }).check();
  await page.goBack();
  await expect(app.link('Puzzle 1, 3 of 3 stars')).toHaveAttribute('aria-current', 'step');
  await expect(app.link('Puzzle 5')).toBeVisible();
  await app.open('#/daily');
  await expectPuzzle(app, DAY, 20);
  await app.giveUp(1);

  const backup = await app.download();
  await app.click('Erase everything');
  await Promise.all([page.waitForEvent('load'), page.getByRole('dialog').getByRole('button').last().click()]);
  await app.import(backup);
  await app.open('#/calendar');
  await expect(
    app.button('March 8, 2026, Junior, 0 of 9 stars, Full game, 3 of 15 stars, Day of a streak'),
  ).toBeVisible();
  await expect(page.locator('.daily-facts').getByRole('img')).toHaveText(['★ 0/9', '★ 3/15']);
  await app.link('Continue').last().click();
  await expectPuzzle(app, DAY, 1);
});

test('a miss is mended for its stars, through a reload, until its review has been seen', async ({
  app,
  page,
}) => {
  const stars = (puzzle, count) => app.link(`Puzzle ${puzzle}, ${count} of 3 stars`);
  await app.deal('#/daily');
  await app.type('50*2');
  await app.click('Accept');
  await expect(stars(1, 2)).toBeVisible();
  await app.click('Keep trying');
  await app.reload();
  await expect(app.steps()).toHaveCount(1);
  await app.click('Undo');
  await solvePuzzle(app, DAY, 0);
  await app.reload();
  await expect(app.region('Score breakdown').getByLabel('3 of 3 stars')).toBeVisible();
  await expect(stars(1, 3)).toBeVisible();

  await app.click('Next');
  await expectPuzzle(app, DAY, 1);
  await app.click('Accept', 'Give up', 'Review');
  await page.locator('a[href*="lesson"]').first().waitFor();
  await app.press('Escape');
  await app.click('Retry');
  await solvePuzzle(app, DAY, 1);
  await app.expectRounds(4);
  await expect(stars(2, 0)).toBeVisible();

  await app.click('Review');
  await page.locator('a[href*="lesson"]').first().click();
  await expect(app.link('Calendar')).toHaveCount(0);
  await page.goBack();
  await page.locator('a[href*="lesson"]').first().waitFor();
  await app.press('Escape');
  await expect(app.region('Score breakdown').getByLabel('3 of 3 stars')).toBeVisible();
  await app.open('#/');
  await expect(page.locator('.daily-facts')).toHaveText('★ 3/151-day streak');
});
