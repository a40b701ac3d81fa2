// Gives a real browser what each release left in its storage, and goes on playing.
import { expect, fixture, test } from './app.ts';

test.use({ now: '2026-12-28T13:00:00Z' });

/** The databases as both releases laid them out. */
function restore({ localStorage: values, databases }) {
  localStorage.clear();
  sessionStorage.clear();
  Object.assign(localStorage, values);
  const fill = ([name, stores]) =>
    new Promise((done) => {
      const request = indexedDB.open(name, 1);
      request.onupgradeneeded = () => {
        for (const [storeName, records] of Object.entries(stores)) {
          const keyed = storeName === 'rounds' || storeName === 'packs';
          const store = request.result.createObjectStore(
            storeName,
            keyed ? { keyPath: 'id' } : { autoIncrement: true },
          );
          if (storeName === 'rounds') store.createIndex('daily', ['daily.date', 'date']);
          for (const record of records) store.add(record);
        }
      };
      request.onsuccess = () => done(request.result.close());
    });
  return Promise.all(Object.entries(databases).map(fill));
}

for (const [release, rounds] of [
  ['1.0.0', 12],
  ['1.1.0', 16],
]) {
  test(`a browser that release ${release} played in goes on where it stood`, async ({ app, page }) => {
    // Chromium shares storage among local files.
    await page.goto(new URL('../LICENSE', import.meta.url).href);
    await page.evaluate(restore, JSON.parse(fixture(`release-${release}/browser.json`)));
    await app.deal('#/numbers');
    if (release === '1.1.0') {
      await expect(app.steps()).toHaveText(['75 × 8 = 600']);
      await app.open('#/');
      await page.getByRole('button', { name: /Ece/ }).click();
      await Promise.all([page.waitForEvent('load'), app.click('Işık')]);
      await app.deal('#/numbers');
    }
    await expect(app.steps()).toHaveText(['25 + 3 = 28']);
    await app.deal('#/daily');
    await expect(app.steps()).toHaveCount(1);
    await expect(page.getByText('Practice', { exact: true })).toHaveCount(0);
    await app.open('#/progress');
    await expect(page.getByText(`${rounds} rounds`, { exact: true })).toBeVisible();
    await expect(app.alert()).toHaveCount(0);
  });
}
