import { expect, PHONE, test } from './app.ts';

async function start(app, hash = '#/recall') {
  await app.open(hash);
  await app.click('Start');
}

test('each face shows for the interval, and nothing can be answered meanwhile', async ({ app }) => {
  await start(app, '#/recall?interval=0.3');
  await app.recallRound();
  await app.press('Enter', 'Space');
  await expect(app.button('Submit')).toBeDisabled();
  await app.wait(299);
  await expect(app.group('Sequence')).toHaveText('·');
  await app.wait(1);
  await expect(app.group('Sequence')).toHaveText('*');
  await app.wait(300);
  await expect(app.group('Sequence')).toHaveText('**');
  await expect(app.onShow()).toHaveCount(0);
  await expect(app.answer()).toHaveCount(0);
});

test('the keyboard alone plays from the home page to game over and back', async ({ app, page }) => {
  await app.open();
  while (!(await app.link('Emoji Recall').evaluate((link) => link === document.activeElement)))
    await app.press('Tab');
  await app.press('Enter');
  await expect(app.button('Start')).toBeVisible();
  await app.press('Enter');
  const [first] = await app.watch(1);
  await app.press('ArrowRight', 'Space');
  await expect(app.answer()).toHaveAccessibleName('grinning face with big eyes');
  await app.press('Backspace');
  await app.type(`zzz`);
  await app.press('Escape');
  await app.type(`${first}\n\n`);
  await expect(app.status()).toContainText('Round 1 cleared');
  await expect(app.onShow()).toHaveCount(0);
  await app.wait(900);
  const names = await app.watch(2);
  const wrong = ['clown face', 'nerd face', 'cold face'].find((name) => !names.includes(name));
  await app.type(`${names[0]}\n${wrong}\n`);
  await page.keyboard.down('Enter');
  await app.wait(2000);
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await app.press('Shift', 'ArrowLeft', 'Tab');
  await expect(app.region('Game over')).toContainText('Round 2 reached, 1 cleared.');
  await expect(app.region('Game over').getByRole('img', { name: 'Mistaken' })).toHaveCount(1);
  await app.reload();
  await app.press('r');
  await app.recallRound({ right: false });
  await app.press('x');
  await expect(page.getByText('Your best: 1 round cleared')).toBeVisible();
  await expect(app.button('Start')).toBeVisible();
});

test('a face in the answer is removed where it is', async ({ app }) => {
  await start(app);
  await app.recallRound();
  await app.watch(2);
  await app.face('clown face').click();
  await app.face('nerd face').click();
  await app.answer().first().click();
  await expect(app.answer()).toHaveAccessibleName('nerd face');
});

test('a repeated face is a card of its own, and announced again', async ({ app, page }) => {
  // This seed draws A, A, B in round 3.
  await page.addInitScript((seed) => {
    crypto.getRandomValues = (words) => words.fill(seed);
  }, 38);
  await start(app);
  await app.recallRound();
  await app.recallRound();
  const seen = [];
  for (const index of [1, 2, 3]) {
    const name = await app.onShow().getAttribute('alt');
    await expect(page.locator('.on-show')).toHaveAttribute('data-place', String(index));
    await expect(page.locator(`.places > :nth-child(${index})`)).toHaveClass('here');
    await expect(page.locator('[aria-live=assertive]')).toHaveText(`${index}. ${name}`);
    seen.push(name);
    await app.wait(3000);
  }
  expect(seen.map((name) => name === seen[0])).toEqual([true, true, false]);
});

test('quitting during the showing leaves no face and no timer', async ({ app }) => {
  await start(app);
  await app.wait(2000);
  await app.press('Escape');
  await expect(app.onShow()).toHaveCount(0);
  await app.click('Start');
  await app.wait(2999);
  await expect(app.onShow()).toHaveCount(1);
  await app.wait(1);
  await expect(app.onShow()).toHaveCount(0);
});

test('a showing that is hidden or reloaded starts over with fresh faces', async ({ app }) => {
  await start(app);
  for (const _ of [1, 2, 3]) await app.recallRound();
  const first = await app.watch(3);
  await app.setHidden(true);
  await expect(app.onShow()).toHaveCount(0);
  await app.setHidden(false);
  const second = await app.watch(3);
  await app.reload();
  expect(new Set([first, second, await app.watch(3)].map(String)).size).toBe(3);
});

test('a showing taken over by a window that then closes comes back', async ({ app, newTab }) => {
  await start(app);
  const other = await newTab();
  await other.open('#/recall');
  await expect(app.onShow()).toHaveCount(0);
  await other.page.close();
  await app.wait(6000);
  await expect(app.onShow()).toHaveCount(1);
});

test('Span ends after twelve trials with an estimate, and Progress names confused faces', async ({
  app,
  page,
}) => {
  await app.open('#/recall');
  await page.getByLabel('Span').check();
  await page.getByLabel('Look-alikes').check();
  await app.click('Start');
  await expect(app.group('Faces').getByRole('button')).toHaveCount(16);
  for (let trial = 0; trial < 12; trial++) await app.recallRound({ right: trial % 2 === 0 });
  await expect(app.region('Game over')).toContainText('Your span: 4.5 ± 0.4 faces');
  await expect(app.region('Game over').locator('.staircase li')).toHaveCount(12);
  await expect(app.region('Game over').locator('.comparison')).toHaveCount(0);
  await app.open('#/progress');
  await expect(page.locator('.confusions li').first()).toContainText('grinning face');
});

test('the face is large on a desktop, and up and down move one row', async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await start(app);
  expect((await app.onShow().boundingBox()).width).toBeGreaterThanOrEqual(280);
  await app.watch(1);
  const focused = () => page.locator(':focus').boundingBox();
  await app.press('ArrowRight');
  const first = await focused();
  await app.press('ArrowDown');
  const below = await focused();
  expect([below.x, Math.round((below.y - first.y) / first.height)]).toEqual([first.x, 1]);
  await app.press('ArrowUp');
  expect(await focused()).toEqual(first);
});

test('help gives the rules of the chosen mode', async ({ app, page }) => {
  await app.open('#/recall');
  for (const [mode, rule] of [
    ['Backward', 'in reverse order'],
    ['Span', 'twelve trials'],
  ]) {
    await page.getByLabel(mode).check();
    await app.click('Help');
    await expect(page.getByRole('dialog')).toContainText(rule);
    await app.press('Escape');
  }
});

test('a bad interval turns Start off, and one from a link is not saved', async ({ app, page }) => {
  const interval = page.getByLabel('Seconds per face');
  await start(app, '#/recall?interval=0.3');
  await app.press('Escape');
  await expect(interval).toHaveValue('0.3');
  await app.open('#/recall');
  await expect(interval).toHaveValue('3');
  await interval.fill('');
  await interval.pressSequentially('15');
  await expect(app.button('Start')).toBeDisabled();
  await app.reload();
  await expect(interval).toHaveValue('3');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('touch plays it, and it fits through round 16', async ({ app }) => {
    await app.open('#/recall');
    await app.button('Start').tap();
    const name = await app.onShow().getAttribute('alt');
    expect((await app.onShow().boundingBox()).width).toBeGreaterThanOrEqual(160);
    await app.wait(400);
    await app.onShow().tap();
    await app.wait(400);
    await app.face(name).tap();
    await app.button('Submit').tap();
    await app.wait(900);
    for (let round = 2; round < 16; round++) {
      await app.expectNoScrolling();
      await app.recallRound();
    }
    expect((await app.onShow().boundingBox()).width).toBeGreaterThanOrEqual(160);
    await app.recallRound({ right: false, submit: false });
    await app.expectNoScrolling();
    expect((await app.face(name).boundingBox()).width).toBeGreaterThanOrEqual(40);
    expect((await app.answer().last().boundingBox()).width).toBeGreaterThanOrEqual(44);
    await app.button('Submit').tap();
    await expect(app.region('Game over')).toContainText('Round 16 reached, 15 cleared.');
    await app.expectNoScrolling();
  });

  test('the faces are pictures that need no font, and no two look the same', async ({ app }) => {
    await start(app);
    const { count, withText, closest } = await app.group('Faces').evaluate(async (palette) => {
      const images = [...palette.querySelectorAll('img')];
      await Promise.all(images.map((image) => image.decode()));
      const size = images[0].width;
      const pixels = images.map((image) => {
        const context = new OffscreenCanvas(size, size).getContext('2d');
        context.drawImage(image, 0, 0, size, size);
        return context.getImageData(0, 0, size, size).data;
      });
      const differing = (a, b) =>
        a.filter((_, at) => at % 4 === 0 && [0, 1, 2].some((c) => Math.abs(a[at + c] - b[at + c]) > 64))
          .length;
      return {
        count: images.length,
        withText: images.filter(({ src }) => decodeURIComponent(src).includes('<text')).length,
        closest:
          Math.min(...pixels.flatMap((a, index) => pixels.slice(0, index).map((b) => differing(a, b)))) /
          size ** 2,
      };
    });
    expect([count, withText]).toEqual([48, 0]);
    expect(closest).toBeGreaterThan(0.02);
  });
});
