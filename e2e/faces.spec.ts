import { mkdirSync } from 'node:fs';
import { seededRandom } from '../src/core/random.ts';
import { en } from '../src/games/recall/messages/en.ts';
import { drawLineup } from '../src/games/recall/rules/likeness/lineup.ts';
import { MEASURES } from '../src/people/drawn/who.ts';
import { en as people } from '../src/people/messages/en.ts';
import { expect, PHONE, test } from './app.ts';
import { chooseFirstFolder, whoIsWho } from './pictures.ts';

const NAMES = new RegExp(people.drawnNames.join('|'));

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Likeness: a miss is explained and outlasts a reload, and twenty trials give a level', async ({
    app,
    page,
  }) => {
    const choices = app.group('Choices').getByRole('button');
    await app.open('#/recall?mode=likeness');
    await app.button('Start').tap();
    await expect(app.onShow()).toHaveCount(1);
    await expect(choices).toHaveCount(0);
    await app.wait(3000);
    await expect(app.onShow()).toHaveCount(0);

    const { answer, choices: four } = (await app.lastMove('likeness', 'lineup')).lineup;
    const wrong = (answer + 1) % 4;
    await choices.nth(wrong).tap();
    await app.reload();
    const gaps = four[answer].who.measures.map((value, index) => value - four[wrong].who.measures[index]);
    const biggest = gaps.findIndex((gap) => Math.abs(gap) === Math.max(...gaps.map(Math.abs)));
    const captions = page.locator('figcaption');
    const [saw, picked] =
      en.likeness.differences[MEASURES[biggest]][gaps[biggest] > 0 ? 'toReversed' : 'slice']();
    await expect(captions).toContainText([`You saw ${saw}`, `You picked ${picked}`]);
    await app.expectNoScrolling();

    await app.button('Next').tap();
    await app.likenessTrials(19);
    await expect(app.region('Game over')).toContainText(/Level (9|10) ± \d · 19 of 20 right/);
    await app.open('#/progress');
    await expect(page.getByRole('heading', { name: 'Mean Likeness level' })).toBeVisible();
    await page.getByRole('list', { name: 'Past rounds' }).getByText('Likeness').click();
    await expect(page.getByText('19 of 20 right')).toBeVisible();

    await app.open('#/recall');
    await expect(page.getByRole('radio', { name: 'Classic' })).toBeChecked();
    await expect(page.getByRole('radio', { name: 'All' })).toBeChecked();
  });

  test('People fit through round 16, in another look than on the stage, and are named only at the end', async ({
    app,
    page,
  }) => {
    await app.open('#/recall?faces=people');
    await app.button('Start').tap();
    const palette = app.group('Faces').getByRole('button');
    const sourcesOf = (images) => images.evaluateAll((all) => all.map(({ src }) => src));
    expect(await sourcesOf(app.group('Faces').locator('img'))).not.toContain(
      (await sourcesOf(app.onShow()))[0],
    );
    await expect(app.onShow()).toHaveAccessibleName('Somebody');
    for (let round = 1; round <= 16; round++) {
      const { faces } = await app.lastMove('recall', 'sequence');
      const places = faces.map((id) => (Number(id.split('-')[1]) - (round < 16 ? 1 : 0)) % 16);
      await app.press(...faces.map(() => 'ArrowRight'));
      await palette.evaluateAll(async (buttons, places) => {
        for (const place of places) await buttons[place].click();
      }, places);
      if (round < 16) await app.press('Enter', 'ArrowRight');
    }
    await app.expectNoScrolling();
    expect(await page.locator('main').ariaSnapshot()).not.toMatch(NAMES);
    await app.press('Enter');
    await expect(app.region('Game over')).toContainText('Round 16 reached');
    await expect(app.region('Game over')).toContainText(NAMES);
    await expect(app.button('Play again')).toBeInViewport({ ratio: 1 });
  });
});

test('whichever of the four is the answer, the page is the same', async ({ app, page }) => {
  await app.open('#/recall?mode=likeness');
  await app.press('Enter', 'ArrowRight');
  for (const level of [1, 5, 10]) {
    const lineup = drawLineup(seededRandom(level), level);
    const pages = new Set();
    for (const answer of [0, 1, 2, 3]) {
      await app.open('#/help');
      await page.evaluate(
        (lineup) => {
          const key = Object.keys(localStorage).find((key) => key.startsWith('zihin:round:likeness'));
          const saved = JSON.parse(localStorage[key]);
          saved.round.moves[0].lineup = lineup;
          localStorage[key] = JSON.stringify(saved);
        },
        { ...lineup, answer },
      );
      await app.open('#/recall');
      await app.group('Choices').waitFor();
      expect((await app.lastMove('likeness', 'lineup')).lineup.answer).toBe(answer);
      pages.add(
        await page.evaluate(
          () => document.body.querySelector('main').outerHTML + document.activeElement.className,
        ),
      );
    }
    expect(pages.size).toBe(1);
  }
});

test('a link to another kind of game leaves the one under way, and a bad one says what it may hold', async ({
  app,
}) => {
  await app.open('#/recall');
  await app.press('Enter', 'ArrowRight');
  await app.open('#/');
  await app.open('#/recall?mode=likeness');
  await app.button('Start').press('Enter');
  await app.press('ArrowRight');
  await app.reload();
  await expect(app.group('Choices')).toBeVisible();
  await app.press('Escape');
  await app.open('#/recall');
  await expect(app.status()).toContainText('Pick the faces in order.');
  await app.open('#/recall?faces=cats');
  await expect(app.alert()).toContainText('all, easy, lookalikes, people');
});

test('with photos, any picture of the person is right, and Face only shows what is in the placed oval', async ({
  app,
  page,
}, { outputDir }) => {
  // Each photo is grey, but for a patch of its person's colour near the top left.
  mkdirSync(`${outputDir}/Team`, { recursive: true });
  for (const [file, colour, width] of [
    ['Ada 1', 'red', 400],
    ['Ada 2', 'red', 402],
    ['Berk 1', 'blue', 400],
    ['Berk 2', 'blue', 402],
  ]) {
    await page.setContent(
      `<div style="width:${width}px;height:300px;background:linear-gradient(${colour},${colour}) 0 0/50% 70% no-repeat gray">`,
    );
    await page.locator('div').screenshot({ path: `${outputDir}/Team/${file}.png` });
  }
  await app.open('#/recall');
  await chooseFirstFolder(app, `${outputDir}/Team`);
  await page.getByLabel('Face only').check();
  await page.getByRole('link', { name: 'Check the ovals' }).press('Enter');
  await expect(whoIsWho(app).cards.first().getByRole('img')).toHaveAttribute('src', /ellipse/);
  const ada = await whoIsWho(app).open('Ada');
  for (const place of [0, 1]) {
    await ada.getByRole('button', { name: 'Place oval' }).nth(place).press('Enter');
    await page.locator('dialog .sheet-picture img').click({ position: { x: 20, y: 20 } });
    await page.getByRole('dialog').getByRole('button', { name: 'Place oval' }).press('Enter');
  }
  await whoIsWho(app).save();
  await page.getByLabel('Show names').check();
  await app.button('Start').press('Enter');
  await expect(app.group('Faces').getByRole('button')).toHaveText(['Ada', 'Berk']);
  for (const _ of [1, 2, 3]) await app.recallRound();
  await expect(app.status()).toContainText('Round 4');

  const seenIn = (name) =>
    app
      .face(name)
      .locator('img')
      .evaluate(async (image) => {
        await image.decode();
        const context = new OffscreenCanvas(80, 100).getContext('2d');
        context.drawImage(image, 0, 0, 80, 100);
        return [
          [2, 2],
          [10, 50],
          [70, 50],
        ].map(([x, y]) =>
          context
            .getImageData(x, y, 1, 1)
            .data.map((value) => value / 120)
            .join(''),
        );
      });
  const [nothing, red, blue, grey] = ['0000', '2002', '0022', '1112'];
  await expect.poll(() => seenIn('Ada')).toEqual([nothing, red, red]);
  await expect.poll(() => seenIn('Berk')).toEqual([nothing, blue, grey]);
});
