import type { Browser, Page } from '@playwright/test';
import { APP, longTasksDuring, newPage, newPhone, repeat, SLOWDOWN, timeInPage } from './harness.ts';

export const NEXT_ROUND = "$('.target-number') !== before";
export const NOTE_ROUND = "const before = $('.target-number')";
export const key = (name: string): string =>
  `dispatchEvent(new KeyboardEvent('keydown', { key: '${name}' }))`;

export async function withGame<Value>(
  browser: Browser,
  work: (page: Page) => Promise<Value>,
  { withWorker = true, app = APP } = {},
): Promise<Value> {
  const context = await newPhone(browser);
  const page = await newPage(context, SLOWDOWN);
  // Throttling does not reach workers. With none, searches run on the throttled thread.
  if (!withWorker) await page.addInitScript('delete window.Worker');
  await page.goto(`${app}#/numbers`);
  await page.locator('.tile').first().waitFor();
  await page.waitForTimeout(1000);
  return work(page).finally(() => context.close());
}

/** Follows the hints to the end, with time for each animation to run. */
export function winRounds(page: Page, count: number): Promise<unknown> {
  const press = async (keys: Iterable<string>, pauseMs: number): Promise<void> => {
    for (const name of keys) await timeInPage(page, key(name), 'true');
    await page.waitForTimeout(pauseMs);
  };
  return repeat(count, async () => {
    for (let steps = 0; !(await page.evaluate("!!$('.result')")); steps++) {
      await timeInPage(page, key('h'), "$('.message-line .hint')");
      const hint = await page.evaluate<string>("$('.message-line .hint').textContent");
      await press(`${hint.replace(/=.*|[^\d+−×÷]/g, '')} `, 250);
      if (steps === 0) await press('u', 250);
    }
    await page.waitForTimeout(1100);
    await timeInPage(page, "$('.review-button').click()", "$('.best-solution')");
    await press(['ArrowRight', 'ArrowDown', 'Escape'], 250);
    await timeInPage(page, `${NOTE_ROUND}; ${key('n')}`, NEXT_ROUND);
  });
}

/** Gives the long tasks from Start to the end of round 12. */
export async function playRecall(page: Page): Promise<number[]> {
  await timeInPage(page, "location.hash = '#/recall?interval=10'", "$('.recall-hero')");
  await page.waitForTimeout(2000);
  return longTasksDuring(page, () =>
    page.evaluate(`(async () => {
      const click = (selector) => painted(() => $(selector)).then(() => $(selector).click());
      await click('.recall-hero button');
      for (let round = 1; round <= 12; round++) {
        const names = [];
        while (names.length < round) {
          await painted(() => $('.on-show'));
          names.push($('.on-show img').alt);
          await click('.on-show');
        }
        for (const name of names) await click('.palette [title="' + name + '"]');
        await click('.submit-row button');
      }
    })()`),
  );
}
