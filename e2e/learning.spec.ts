import { solve } from '../src/solver/search/solve.ts';
import { DEAL, expect, PHONE, test } from './app.ts';

const DAY_MS = 86_400_000;
const HARD = '#/numbers?tiles=50,8,4,7,2,9&target=483';

const targetOf = async ({ page }) => Number(await page.locator('.target-number b').textContent());

/** Solves the deal on the board, with no help from the app. */
async function solveIt(app) {
  await expect(app.tiles()).toHaveCount(6);
  const { steps } = solve((await app.tiles().allTextContents()).map(Number), await targetOf(app));
  await app.type(steps.map(({ left, op, right }) => `${left}${op}${right} `).join(''));
  await expect(app.region('Score breakdown')).toContainText('Exact!');
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a newcomer goes from a first round to a mastered idea', async ({ app, page }) => {
    await app.open('#/');
    await app.link('Bir İşlem').tap();
    const line = page.locator('.message-line');
    await expect(line).toContainText('Pick a number to start the clock.');
    await expect(page.locator('.target')).toContainText('Gentle');
    await app.wait(30_000);
    await expect(app.clock()).toHaveText('2:00');
    await app.tiles().first().tap();
    await expect(line).toContainText('Now pick an operation.');
    await app.wait(2000);
    await expect(app.clock()).toHaveText('1:58');
    await app.button('Add').tap();
    await expect(line).toContainText('Now pick a second number.');
    await app.press('Escape');
    await solveIt(app);
    await app.expectNoScrolling();

    await app.open('#/');
    await app.link('Learn').press('Enter');
    const ideas = page.getByRole('list', { name: 'Ideas' }).getByRole('listitem');
    await expect(ideas).toHaveCount(14);
    await expect(ideas.filter({ hasText: 'Being learnt' })).toHaveCount(1);
    const idea = (await page.locator('.primary').textContent()).replace('Work on: ', '');
    await page.locator('.primary').press('Enter');
    await app.button('Your turn').press('Enter');
    for (let number = 1; number <= 5; number++) {
      await expect(page.getByRole('heading', { name: `Lesson ${number}/5` })).toBeVisible();
      if (number === 3) {
        const target = await targetOf(app);
        await app.reload();
        await expect(page.locator('.target-number b')).toHaveText(String(target));
      }
      await solveIt(app);
      await app.button('Next').press('Enter');
    }
    await expect(app.region('Lesson complete')).toContainText('You have mastered this idea.');
    await app.reload();
    await app.link('Back to the course').press('Enter');
    await expect(ideas.filter({ hasText: 'Mastered' })).toContainText([idea]);
    await expect(page.locator('.primary')).toContainText('New lesson:');
  });

  test('the longest hint, a mendable miss and its review fit the screen', async ({ app }) => {
    await app.deal('#/numbers?tiles=100,6,1,10,8,1&target=315&mode=relaxed&lang=tr');
    for (const _ of [1, 2, 3]) {
      await app.type('h');
      await expect(app.status()).toHaveClass('hint');
      await app.expectNoScrolling();
    }
    await expect(app.status()).toContainText('Şunu dene');
    await app.type('100*6 \n');
    await app.expectNoScrolling();
    await app.click('İncele');
    await expect(app.status()).toContainText('Burada kaçtı');
    await app.expectNoScrolling();
  });
});

test.describe('in the daily, on a phone', () => {
  test.use(PHONE);

  test('the promise of more stars goes once the solution is shown', async ({ app, page }) => {
    await app.deal('#/daily?part=2');
    await app.type('50*7 \n');
    await expect(page.getByText('more stars today')).toBeVisible();
    await app.type('s');
    await expect(page.getByText('more stars today')).toHaveCount(0);
  });

  test('a mended win fits the screen', async ({ app, page }) => {
    await app.deal('#/daily?part=2');
    await app.type('50*7 \n');
    await expect(page.getByText('You missed it')).toBeVisible();
    await app.expectNoScrolling();
    await app.type('ku8-3 50-5 45*7 ');
    await expect(page.locator('.good-way')).toBeVisible();
    await expect(page.getByText('You missed it at first')).toBeVisible();
    await app.expectNoScrolling();
  });
});

test('the list has each game once, and only Custom shows a recipe', async ({ app, page }) => {
  await app.deal('#/numbers');
  await app.click('Classic');
  const games = page.getByRole('radiogroup', { name: 'Game' });
  await expect(games.locator('b')).toHaveText([
    'Classic',
    'Countdown',
    'Relaxed',
    '24',
    'Junior',
    'Starter',
    'Custom',
  ]);
  await games.getByLabel('Custom').check();
  await expect(page.getByRole('radio', { name: 'Classic' })).toHaveCount(1);
  await expect(page.getByLabel('Targets')).toBeVisible();
  await games.getByLabel('Starter').check();
  await expect(page.getByLabel('Targets')).toHaveCount(0);
  await app.click('Deal');
  await expect(app.tiles()).toHaveCount(3);
  await expect(app.button('Starter')).toBeVisible();
});

test('a miss keeps its solution hidden, is mended, and is due the next day', async ({ app, page }) => {
  await app.deal(`${HARD}&mode=relaxed`);
  await app.type('50+2 \n');
  await expect(page.getByText('You missed it, so it returns tomorrow.')).toBeVisible();
  await app.reload();
  await expect(page.locator('.primary')).toHaveText('Keep trying');
  await expect(page.locator('.good-way')).toHaveCount(0);
  await app.click('Keep trying');
  await expect(app.steps()).toHaveText(['50 + 2 = 52']);
  await app.type('52*9+8+7 ');
  await expect(page.getByText(/Television contestants miss about \d in 10/)).toBeVisible();

  await app.jump(DAY_MS);
  await app.open('#/learn');
  await expect(page.getByRole('list', { name: 'To solve again' })).toContainText('483Missed');
  await app.link('Play the due puzzle').press('Enter');
  await solveIt(app);
  await app.button('Next').press('Enter');
  await expect(page.getByText('Nothing is due.')).toBeVisible();
});

test('a miss in Classic is no best, and asks for no name', async ({ app, page }) => {
  await app.deal();
  await app.type('25*4 \n');
  await expect(page.locator('.result')).toContainText(/^100 \(7 away\).*Rank 1 of 1/);
  await expect(page.getByRole('textbox')).toHaveCount(0);
});

test.describe('Back', () => {
  test.use(PHONE);

  test('returns from Scores to the result, and from a lesson to the review', async ({ app, page }) => {
    await app.win();
    const ways = [() => page.goBack(), () => app.link('Back').press('Enter')];
    for (const goBack of ways) {
      await app.link('A new best').press('Enter');
      await expect(page.getByRole('table', { name: 'Scores' })).toBeVisible();
      await goBack();
      await expect(app.total()).toHaveText('160');
    }
    await app.type('n');
    await solveIt(app);
    const target = await targetOf(app);
    await app.button('Review').press('Enter');
    for (const goBack of [...ways, () => app.button('Close').press('Enter')]) {
      await app.link('Lesson').press('Enter');
      await expect(app.button('Your turn')).toBeVisible();
      await goBack();
      await expect(app.region('Review').locator('.target-number b')).toHaveText(String(target));
    }
  });
});

test.describe('Countdown', () => {
  const field = (page) => page.getByRole('textbox', { name: 'Your number' });

  test('a number declared after the bell and then made scores', async ({ app, page }) => {
    await app.deal(`${DEAL}&mode=countdown`);
    await app.wait(33_000);
    await expect(app.status()).toContainText('Declare a number now');
    await app.click('Declare');
    await app.type('170\n');
    await expect(app.alert()).toContainText('within 10 of 107');
    await field(page).fill('107');
    await app.press('Enter', 'Enter');
    await app.wait(15_000);
    await app.reload();
    await expect(app.clock()).toHaveText('0:05');
    await expect(page.getByText('Declared: 107')).toBeVisible();
    await app.type('25*4+7');
    await expect(app.region('Score breakdown')).toContainText('10 points');
  });

  test('one that is not made scores 0, is reviewed, and marks the weakest selection', async ({
    app,
    page,
  }) => {
    await app.win();
    await app.deal('#/numbers?tiles=25,50,75,100,3,6&target=952&mode=countdown');
    await app.type('100+3*6 ');
    await app.wait(30_000);
    await app.type('9');
    await expect(field(page)).toHaveValue('9');
    await app.type('52\n');
    await app.wait(20_000);
    await expect(app.region('Score breakdown')).toContainText(/952 declared, but not made.*0 points/);
    await app.click('Review');
    await expect(app.region('Review')).toContainText('You had 618');
    await app.press('Escape');
    await app.link('Practise your weakest selection: 4 large').press('Enter');
    await expect(app.tiles().filter({ hasText: /^(25|50|75|100)$/ })).toHaveCount(4);
    await expect(app.clock()).toHaveText('0:30');
  });
});

test('a screen reader hears the deal, what each step leaves, and the position again', async ({ app }) => {
  await app.deal();
  await expect(app.status()).toHaveText('Target 107. Numbers: 4, 7, 3, 2, 9, 25.');
  await app.type('25*4');
  await expect(app.status()).toHaveText('25 × 4 = 100 Left: 100, 7, 3, 2, 9.');
  await app.type('p');
  await expect(app.status()).toHaveText('Target 107. Numbers: 100, 7, 3, 2, 9.');
  const spoken = await app.status().locator('span').first().elementHandle();
  await app.type('p');
  await expect.poll(() => spoken.evaluate((node) => node.isConnected)).toBe(false);
});
