import { renameSync, writeFileSync } from 'node:fs';
import { replay } from '../src/core/round.ts';
import { cardFor } from '../src/games/names/play/cards.ts';
import { namesRules } from '../src/games/names/rules/rules.ts';
import { ENDLESS } from '../src/people/bundled-sets.ts';
import { App, expect, fixture, PHONE } from './app.ts';
import { test } from './command.ts';
import { whoIsWho } from './pictures.ts';
import { CLASS, makePortraits, recognise } from './portraits.ts';

const DAY_MS = 86_400_000;

/**
 * Plays a sitting inside the page, knowing people by their pictures alone, and gives each card as "stage name".
 * The first recall of each of `misses` is answered with another name.
 */
async function sit({ page }, names, misses = {}) {
  await page.locator('.name-card').waitFor();
  await page.evaluate(`window.recognise = ${recognise}`);
  return page.evaluate(
    async ([names, misses]) => {
      const all = (selector) => [...document.querySelectorAll(selector)];
      const act = async (element, event = new MouseEvent('click', { bubbles: true })) => {
        element.dispatchEvent(event);
        await new Promise((done) => queueMicrotask(done));
      };
      const cards = [];
      while (all('.name-card').length > 0) {
        const shown = (await recognise('.name-card img')).map((number) => names[number]);
        const [[field], choices] = [all('input'), all('.choices button')];
        const name = shown.length > 1 ? all('.words h2')[0].textContent : shown[0];
        cards.push(`${field ? 'recall' : choices.length > 0 ? 'choose' : 'meet'} ${name}`);
        if (
          field &&
          document
            .querySelector('#app')
            .outerHTML.replace(/src="[^"]*"/g, '')
            .includes(name)
        )
          cards.push('LEAKED');
        if (field) {
          field.value = misses[name] ?? name.toUpperCase();
          delete misses[name];
          await act(field, new InputEvent('input'));
          await act(field, new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
        } else if (choices.length > 0)
          await act(
            shown.length > 1
              ? choices[shown.indexOf(name)]
              : choices.find(({ textContent }) => textContent === name),
          );
        await act(all('.answer-row button')[0]);
      }
      return cards;
    },
    [names, misses],
  );
}

const at = (stage, cards) =>
  [
    ...new Set(cards.filter((card) => card.startsWith(stage)).map((card) => card.slice(stage.length + 1))),
  ].sort();

test('a class of thirty is learnt over a week, through a rename, a new pupil and a restored backup', async ({
  app,
  page,
  zihin,
  browser,
}) => {
  const [folder, names] = [`${zihin.folder}/5B`, Object.values(CLASS)];
  const misses = { Işık: 'İpek', 'Ali Kaya': 'Ali Demir', 王芳: '陈静' };
  const morning = async (days, due) => {
    await app.open('#/settings');
    await page.clock.setSystemTime(Date.parse('2026-03-08T12:00:00Z') + days * DAY_MS);
    await app.open('#/');
    await app.reload();
    await expect(app.link('Names')).toHaveText(`Names ${due} due`);
    await app.open('#/names');
  };
  await app.open('#/');
  await makePortraits(page, folder, Object.keys(CLASS));
  await app.open('#/names');
  await page.getByLabel('Choose a folder').setInputFiles(folder);
  for (const name of ['One new person', 'Save set', 'Keep on this device'])
    await app.button(name).press('Enter');
  await expect(app.status()).toHaveText('“5B” is ready, with 32 pictures.');
  await expect(app.region('New')).toContainText('30 people');

  await app.button('Start').press('Enter');
  const first = await sit(app, names, misses);
  await app.button('Learn more').press('Enter');
  const unmissed = Object.entries(misses).filter(([name]) => !first.includes(`recall ${name}`));
  const firstDay = [...first, ...(await sit(app, names, Object.fromEntries(unmissed)))];
  expect([at('meet', firstDay).length, at('recall', firstDay).length, firstDay.includes('LEAKED')]).toEqual([
    30,
    30,
    false,
  ]);

  await morning(1, 3);
  await expect(app.region('Most confused').locator('.mix-ups > li', { hasText: 'Ali Kaya' })).toContainText(
    'Ali Demir',
  );
  await app.button('Start').press('Enter');
  expect((await sit(app, names)).sort()).toEqual(
    Object.keys(misses)
      .map((name) => `recall ${name}`)
      .sort(),
  );

  await morning(2, 27);
  await app.link('Edit set').click();
  const who = whoIsWho(app);
  await (await who.card('Ece')).getByRole('textbox').fill('Ece Su');
  await who.save();
  await app.button('Start').waitFor();
  await makePortraits(page, folder, ['Olivia.jpg'], names.push('Olivia') - 1);
  renameSync(`${folder}/Ada.jpg`, `${folder}/Ada Öz.jpg`);
  Object.assign(names, { [names.indexOf('Ece')]: 'Ece Su', [names.indexOf('Ada')]: 'Ada Öz' });
  await app.open('#/names');
  await page.getByLabel('Choose a folder').setInputFiles(folder);
  await expect(who.cards.locator('.mark')).toHaveText(['Was: Ada', 'New']);
  await who.save();
  await expect(page.getByText('27 due · 1 new')).toBeVisible();
  await app.button('Start').press('Enter');
  const third = await sit(app, names);
  expect([at('meet', third), at('recall', third).length]).toEqual([['Olivia'], 28]);

  await morning(6, 4);
  const standings = await page.getByRole('region').allTextContents();
  expect(standings.at(-1)).toMatch(/^Known27 people.*Ada Öz Due in 7 days.*Ece Su/);
  const backup = await app.download();
  await expect(app.status()).toContainText('holds the pictures and names of 1 set');

  const clean = new App(await (await browser.newContext()).newPage());
  await clean.page.clock.setFixedTime('2026-03-14T12:00:00Z');
  await clean.import(backup);
  await clean.open('#/names');
  await expect(clean.page.getByRole('region')).toHaveText(standings);
  await clean.button('Start').press('Enter');
  expect(at('recall', await sit(clean, names))).toEqual([...Object.keys(misses), 'Olivia'].sort());
  await clean.open('#/progress');
  await expect(clean.page.getByRole('table', { name: 'Names' }).getByRole('row').last()).toHaveText('5B3100');
  await clean.page.context().close();
});

test('a sitting resumes after a reload, leaves composition alone, and corrects a slip', async ({
  app,
  page,
}) => {
  await app.import(fixture('backup-names.json').replaceAll('2026-09-07', '2026-03-07'));
  await app.open('#/names');
  await app.click('Start');
  const field = page.getByRole('textbox', { name: 'Name' });
  await expect(field).toBeFocused();
  await app.reload();
  await app.type('ada kya');
  await field.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  expect(await page.locator('#app').ariaSnapshot()).not.toMatch(/Kaya|Braids/);
  await app.press('Enter');
  await app.reload();
  await expect(page.locator('.words')).toHaveText('Right, but it is speltAda KayaBraids');
  await app.press('Enter');
  await expect(app.region('Sitting done')).toContainText('1 of 1 named with no miss.');
});

test('Who is who asks who camera files are, and removal leaves no name on the device or in another tab', async ({
  app,
  page,
  zihin,
  newTab,
}) => {
  const folder = `${zihin.folder}/Team`;
  await app.open('#/');
  await makePortraits(page, folder, ['Olivia.jpg', 'IMG_0412.jpg', 'IMG_0413.jpg']);
  writeFileSync(`${folder}/Can.HEIC`, 'x');
  await app.open('#/names');
  await page.getByLabel('Choose a folder').setInputFiles(folder);
  const who = whoIsWho(app);
  await who.expectNames(['', '', 'Olivia']);
  await expect(app.status()).toContainText(/Can\.HEIC: HEIC.*export it as JPEG/);
  await app.click('Save set', 'Keep on this device');
  await expect(app.button('Start')).toBeDisabled();
  await app.link('Give names').click();
  await who.boxes.first().focus();
  await app.type('Quentin\nolivia\n');
  await app.button('The same person as Olivia').press('Enter');
  await expect(who.cards).toContainText(['IMG_0412', '2 pictures']);
  await who.save();
  await app.button('Start').press('Enter');
  await app.press('Enter', 'Escape');
  await app.expectRounds(1);

  const other = await newTab();
  await other.open('#/recall');
  await other.page.getByLabel('Team').check();
  await other.page.getByLabel('Show names').check();
  await other.button('Start').press('Enter');
  await other.press('ArrowRight');
  await expect(other.group('Faces').getByRole('button')).toHaveText(['Olivia', 'Quentin']);
  expect((await other.face('Quentin').locator('img').boundingBox()).width).toBeGreaterThan(64);

  await app.button('Done').press('Enter');
  await app.button('Remove “Team”').press('Enter');
  await page.getByRole('dialog').getByRole('button', { name: 'Remove “Team”' }).press('Enter');
  await expect(page.getByRole('main')).not.toContainText('Team');
  await expect(other.button('Start')).toBeVisible();
  const stores = await Promise.all(
    ['rounds', 'summaries', 'packs', 'setAside'].map((name) => app.stored(name)),
  );
  expect(stores.flat()).toEqual([]);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(
    /Olivia|Quentin|Team|zihin:round/,
  );
});

/** The sample's people never look the same twice, so the card is dealt again here, for a first sitting. */
async function rightChoice(app) {
  const round = await app.roundInPlay('names');
  const standings = Array.from({ length: 16 }, (_, place) => ({
    person: { id: `person-${place + 1}`, name: `${place}`, skin: Math.floor(place / 4), pictures: ENDLESS },
    cards: 0,
  }));
  const card = cardFor(round.id, replay(namesRules, round).value, { standings, confusions: [] });
  return card.options.findIndex(({ person }) => person.id === card.person.id);
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the sample is learnt by taps alone, and a double tap passes nobody by', async ({ app, page }) => {
    const tap = async (button) => {
      await app.wait(400);
      await button.tap();
    };
    await app.open('#/names');
    await tap(app.button('Start'));
    await app.wait(400);
    await app.button('Next').dblclick();
    for (let met = 1; met < 5; met++) await tap(app.button('Next'));
    for (let chosen = 0; chosen < 5; chosen++) {
      await app.group('Choices').waitFor();
      await tap(
        app
          .group('Choices')
          .getByRole('button')
          .nth(await rightChoice(app)),
      );
      await tap(app.button('Next'));
    }
    await expect(page.getByRole('textbox')).not.toBeFocused();
    await tap(app.button('Show name'));
    const name = await page.locator('.words h2').textContent();
    await tap(app.button('I knew it'));
    await app.open('#/');
    await app.open('#/names');
    await expect(app.region('Being learnt').getByRole('listitem').filter({ hasText: name })).toContainText(
      'Due in 2 days',
    );
  });
});
