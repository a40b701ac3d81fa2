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
  await app.open('#/settings');
  await page.locator('input[type=file]').setInputFiles({
    name: 'b.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify({ ...JSON.parse(fixture('backup-v1.json')), settings: {} })),
  });
  await at('settings', '[role=status]:has-text("8")');
  await at('home', '.daily-card', '#/');
  await at('progress', '.trend', '#/progress');
  await at('scores', 'table', '#/scores');
  await at('calendar', '.month', '#/calendar');
  await at('help', '.key-list', '#/help');
  await at('bad link', '.empty', '#/numbers?tiles=x');
  await at('solver', '.target-grid', '#/solver?tiles=25,50,75,100,3,6&target=952');
  await at('practice', '.tile', '#/practice');
  await at('daily', '.tile', '#/daily');
  await app.type('s');
  await at('daily result', '.result');
  await app.deal(DEAL);
  await app.type('25*4h+9+7-3/2 ');
  await at('numbers', '.message-line .bad');
  await page.locator('.page-bar [aria-haspopup]').click();
  await at('modes', 'dialog');
  await app.press('Escape');
  await page.locator('.controls .primary').click();
  await at('result', '.side-by-side > :nth-child(2)');
  await page.locator('.result button').first().click();
  await at('review', '.best-solution');
  await at('recall start', '.recall-hero', '#/recall?interval=10');
  await page.locator('.recall-hero button').click();
  await app.recallRound();
  await at('recall showing', '.on-show');
  await app.recallRound({ right: false, submit: false });
  await at('recall answering', '.answer button');
  await app.press('Enter');
  await at('game over', '.game-over');
}

/** Controls too small to tap, and text that leaves the window or its button. */
function layoutFaults() {
  const visible = [...document.querySelectorAll('a, button, input, h1, h2, p')].filter(
    (element) => element.checkVisibility() && !element.closest('.for-readers'),
  );
  return visible.flatMap((element) => {
    const { width, height, left, right } = element.getBoundingClientRect();
    const least = element.closest('.palette') ? 40 : 44;
    const small =
      innerWidth < 400 && element.matches('a:not(p a), button') && Math.min(width, height) < least - 0.5;
    const clipped =
      left < 0 ||
      right > innerWidth ||
      (element.matches('.button') && element.scrollWidth > element.clientWidth + 1);
    return small || clipped ? `${small ? 'small' : 'clipped'}: ${element.outerHTML.slice(0, 90)}` : [];
  });
}

// Set SCREENSHOTS to a folder to get a picture of every screen.
for (const [locale, colorScheme, device, axe] of [
  ['en', 'light', { viewport: { width: 1280, height: 800 } }, true],
  ['tr', 'dark', PHONE, true],
  ['en', 'light', PHONE, false],
  ['zh', 'light', PHONE, false],
  ['tr', 'light', { viewport: { width: 800, height: 600 } }, false],
  ['zh', 'dark', { viewport: { width: 1280, height: 800 } }, false],
]) {
  const variant = `${device.viewport.width}-${colorScheme}-${locale}`;
  test.describe(variant, () => {
    test.use({ ...device, locale, colorScheme, contextOptions: { reducedMotion: 'reduce' } });

    test('every screen is accessible and whole', async ({ page }) => {
      const app = new App(page);
      // axe needs timers that run, so here only the date is fixed.
      await page.clock.setFixedTime('2027-01-12T12:00:00Z');
      await tour(app, async (screen) => {
        if (process.env.SCREENSHOTS)
          await page.screenshot({ path: `${process.env.SCREENSHOTS}/${variant}-${screen}.png` });
        expect.soft(await page.evaluate(layoutFaults), screen).toEqual([]);
        if (/^(numbers|daily|practice|result|game over|recall (showing|answering))/.test(screen))
          await app.expectNoScrolling();
        if (!axe) return;
        // Of the Solver's 900 like buttons, a sample of each colour is enough.
        const { violations } = await new AxeBuilder({ page })
          .setLegacyMode()
          .options({ rules: { 'target-size': { enabled: true } } })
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
