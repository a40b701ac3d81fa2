import AxeBuilder from '@axe-core/playwright';
import { test } from '@playwright/test';
import { App, DEAL, expect, fixture, PHONE } from './app.ts';

/** Visits every screen, in any language, and calls `look` at each. */
async function tour(app, look) {
  const { page } = app;
  const at = async (name, selector, hash) => {
    if (hash) await app.open(hash);
    await page.locator(selector).first().waitFor();
    await look(name);
  };
  await at('no progress', '.empty', '#/progress');
  await at('numbers first', '.guide', '#/numbers');
  await app.open('#/settings');
  await page.locator('input[type=file]').setInputFiles({
    name: 'b.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify({ ...JSON.parse(fixture('backup-v1.json')), settings: {} })),
  });
  await page.locator('dialog .button-grid > :first-child').press('Enter');
  await page.locator('[role=status]:has-text("8")').waitFor();
  await page.locator('section:has(> .note) > .button').first().click();
  await app.type('Ece\n');
  await at('settings', '.player:has-text("Ece")');
  await at('home', '.daily-card', '#/');
  await at('progress', '.trend', '#/progress');
  await at('scores', 'table', '#/scores');
  await at('calendar', '.month', '#/calendar');
  await at('help', '.key-list', '#/help');
  await at('bad link', '.empty', '#/numbers?tiles=x');
  await at('solver', '.target-grid', '#/solver?tiles=25,50,75,100,3,6&target=952');
  await at('practice', '.tile', '#/practice');
  await page.locator('.aim-button').click();
  await at('aims', 'dialog');
  await at('lesson', '.lesson-words', '#/practice?lesson=split');
  await page.locator('.controls .primary').press('Enter');
  await at('lesson puzzle', '.pieces');
  await app.type('nnnnn');
  await at('lesson end', '.lesson-end');
  await at('course', '.idea', '#/learn');
  await app.deal('#/numbers?tiles=25,50,75,100,3,6&target=952&mode=countdown');
  await app.type('d');
  await at('numbers declare', '.declaration');
  await app.deal('#/numbers?tiles=50,8,4,7,2,9&target=483&mode=relaxed');
  await app.type('hh');
  await at('numbers rung', '[data-rung="2/3"]');
  await app.type('50*8 \n');
  await at('result to mend', '.remark');
  await at('daily', '.page:has(.strip) .tile', '#/daily');
  await app.type('s');
  await at('give up', 'dialog');
  await page.locator('dialog .danger').click();
  await at('daily result', '.good-way');
  await app.open('#/daily?stage=starter');
  for (const _ of [1, 2, 3]) {
    await page.locator('.pieces').waitFor();
    await app.type('s');
    await page.locator('dialog .danger').press('Enter');
    await page.locator('.result').waitFor();
    await app.type('n');
  }
  await at('day end', '.day-end');
  await at('daily run', '.recall-hero', '#/daily?part=6');
  await app.deal(DEAL);
  await app.type('25*4h+9+7-3/2 ');
  await at('numbers', '.message-line .bad');
  await page.locator('.page-bar [aria-haspopup]').click();
  await at('modes', 'dialog');
  await app.press('Escape');
  await page.locator('.controls .primary').click();
  await at('result miss', '.good-way');
  await page.locator('.review-button').click();
  await at('review', '.best-solution');
  await page.evaluate(() => localStorage.removeItem('birIslem:playerName'));
  await app.deal('#/numbers?tiles=8,3,75,6,2,10&target=607');
  await app.type('h75*8+10+6-3-');
  await at('numbers draft', '.draft');
  await app.type('uu610-3');
  await at('result win', '.good-way');
  await at('recall start', '.recall-hero', '#/recall?interval=10');
  await page.locator('.recall-hero button').click();
  for (const _ of [1, 2]) await app.recallRound();
  await app.recallRound({ goOn: false });
  if (process.env.SCREENSHOTS) await look('recall beat');
  await page.locator('.on-show').waitFor();
  await app.press('ArrowRight');
  await at('recall showing', '.on-show');
  await app.recallRound({ right: false, submit: false });
  await page.locator('.palette button').last().click();
  await at('recall answering', '.answer button');
  await app.press('Enter');
  await at('game over', '.game-over');
  await tourFaces(app, at);
  await tourTogether(app, at);
  await tourNames(app, at);
}

async function tourFaces(app, at) {
  const { page } = app;
  await at('people start', '.of-people', '#/recall?faces=people&interval=10');
  await page.locator('.recall-hero button').press('Enter');
  await at('recall showing people', '.on-show');
  await app.press('ArrowRight');
  const [shown] = (await app.lastMove('recall', 'sequence')).faces;
  await page
    .locator('.palette button')
    .nth(Number(shown === 'person-1'))
    .press('Space');
  await at('recall answering people', '.answer button');
  await app.press('Enter');
  await at('game over people', '.game-over');

  await at('likeness start', '.of-people', '#/recall?mode=likeness&interval=10');
  await page.locator('.recall-hero button').press('Enter');
  await at('likeness showing', '.likeness-stage .drawn-person');
  await app.press('ArrowRight');
  await at('likeness choices', '.likeness-choices');
  await app.type(String((((await app.lastMove('likeness', 'lineup')).lineup.answer + 1) % 4) + 1));
  await at('likeness miss', '.likeness-miss');
  await app.press('Enter');
  await app.likenessTrials(19);
  await at('game over likeness', '.game-over');
}

const SHEET = 'src/people/fixtures/sheet.png';

async function tourNames(app, at) {
  const { page } = app;
  await app.open('#/names');
  await page.locator('a[href^="#/pictures"]').press('Enter');
  await page.locator('.person-card [aria-expanded]').first().press('Enter');
  await page.locator('.person-card [type=text]').first().fill('Işık Nur Şahinbeyoğlu-Karahisarlıoğlu');
  await page
    .locator('.details [type=text]')
    .fill('A gap in her left eyebrow, and round red glasses that she takes off to read');
  await at('who is who', '.details');
  await page.locator('.details').getByRole('button').first().press('Enter');
  await at('crop', 'dialog .box');
  await app.press('Escape');
  await page.locator('.details').getByRole('button').nth(1).press('Enter');
  await at('oval', 'dialog .box');
  await app.press('Escape');
  await page.locator('.who-is-who > .button-grid [type=file]').first().setInputFiles(SHEET);
  await page.locator('.box').first().focus();
  await at('sheet', '.box[aria-current=true]');
  await page.locator('.who-is-who > .action-bar .quiet').press('Enter');
  await page.locator('.action-bar .primary').press('Enter');
  await page.locator('.names-hero button').press('Enter');
  await at('names meet', '.meeting');
  await app.press('Enter', 'Enter');
  await at('names choose', '.choosing');
  while ((await page.locator('.typing, .lead.bad, .action-bar').count()) === 0)
    await app.press((await page.locator('.told').count()) ? 'Enter' : '1');
  await at('names answer', '.typing, .lead.bad');
  await app.press('Escape');
  await at('sitting done', '.action-bar');
  await app.press('Escape');
  await at('set', '.names-hero');
}

async function tourTogether(app, at) {
  const { page } = app;
  const click = (selector) => page.locator(selector).first().press('Enter');
  await at('worksheet', '.answers', '#/worksheet?count=4');
  await app.open('#/match');
  await page.locator('textarea').fill('Ada\nIşık Yılmazoğlu\n王芳');
  await page.locator('input[inputmode]').fill('1');
  await page.locator('summary').click();
  await at('match setup', 'textarea');
  await click('[type=submit]');
  await at('match choice', '.large-choice');
  await app.type('1');
  await at('match deal', '.match-target');
  await app.press('Enter', 'Tab', 'Enter');
  const target = Number((await page.locator('.match-target').textContent()).replace(/\D/g, ''));
  await app.type(`${target + 9}\n${target + 9}\n\n`);
  await at('match numbers', '.declarations');
  await app.press('Enter');
  await at('match working', '.working');
  await app.type('nn');
  await at('match score', '.best-answer .formula:not(:empty)');
  await app.press('Enter');
  await at('match end', '.winner');
}

/** Controls too small to tap or covered by something else, and text that leaves the window or its button. */
function layoutFaults() {
  const visible = [...document.querySelectorAll('a, button, input, h1, h2, p')].filter(
    (element) => element.checkVisibility() && !element.closest('.for-readers'),
  );
  const dialog = document.querySelector('dialog');
  return visible.flatMap((element) => {
    const { width, height, left, right, top } = element.getBoundingClientRect();
    const least = element.closest('.palette') ? 40 : 44;
    const small =
      innerWidth < 400 && element.matches('a:not(p a), button') && Math.min(width, height) < least - 0.5;
    const clipped =
      left < 0 ||
      right > innerWidth ||
      (element.matches('.button') && element.scrollWidth > element.clientWidth + 1);
    const inReach =
      element.matches('.button, .tile, .strip a') &&
      !element.closest('.scrolls, .side') &&
      (!dialog || dialog.contains(element));
    const covered =
      inReach &&
      [0.15, 0.5, 0.85].some((down) => {
        const onTop = document.elementFromPoint(left + width / 2, top + height * down);
        // A list of any length scrolls under its bar.
        return onTop && !element.contains(onTop) && !onTop.closest('.who-is-who > .action-bar');
      });
    const fault = (small && 'small') || (clipped && 'clipped') || (covered && 'covered');
    return fault ? `${fault}: ${element.outerHTML.slice(0, 90)}` : [];
  });
}

const DESKTOP = { viewport: { width: 1280, height: 800 } };
const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
// One tour for each layout, and the small ones in Turkish, which has the longest words. axe looks once
// at each theme.
const SAMPLE = [
  ['en', 'light', DESKTOP, true],
  ['tr', 'dark', PHONE, true],
  ['tr', 'light', SIDEWAYS, false],
];
const EVERY = ['en', 'tr', 'zh'].flatMap((locale) =>
  ['light', 'dark'].flatMap((scheme) =>
    [PHONE, SIDEWAYS, DESKTOP].map((device) => [locale, scheme, device, false]),
  ),
);

// Set SCREENSHOTS to a folder to get a picture of every screen, in every size, theme and language.
for (const [locale, colorScheme, device, axe] of process.env.SCREENSHOTS ? EVERY : SAMPLE) {
  const variant = `${device.viewport.width}-${colorScheme}-${locale}`;
  test.describe(variant, () => {
    test.use({ ...device, locale, colorScheme });

    test('every screen is accessible and whole', async ({ page }) => {
      const app = new App(page);
      // axe needs timers that run, so here only the date is fixed.
      await page.clock.setFixedTime('2027-01-12T12:00:00Z');
      await tour(app, async (screen) => {
        if (process.env.SCREENSHOTS)
          await page.screenshot({ path: `${process.env.SCREENSHOTS}/${variant}-${screen}.png` });
        expect.soft(await page.evaluate(layoutFaults), screen).toEqual([]);
        if (
          /^(numbers|daily|practice|lesson|result|review|game over|recall (showing|answering)|likeness (showing|choices|miss)|match (choice|deal|working)|names)/.test(
            screen,
          )
        )
          expect.soft(await app.scrollingPanes(), screen).toEqual([]);
        if (!axe) return;
        // The page is never reloaded, so axe is sent once, and after that only an empty script.
        const axeSource = (await page.evaluate('window.axe !== undefined')) ? ';' : undefined;
        // Of the Solver's 900 like buttons, a sample of each colour is enough.
        const { violations } = await new AxeBuilder({ page, axeSource })
          .setLegacyMode()
          .options({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })
          .exclude('.target-grid > :not(:nth-child(20n))')
          .analyze();
        expect
          .soft(
            violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
            screen,
          )
          .toEqual([]);
      });
    });
  });
}
