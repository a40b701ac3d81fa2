import { sampleBackup } from '../bench/sample-history.ts';
import { seededRandom } from '../src/core/random.ts';
import { reachable } from '../src/index.ts';
import { DEAL, expect, fixture } from './app.ts';
import { test } from './command.ts';

const { rounds } = JSON.parse(fixture('backup-v1.json'));
const localValues = (app) => app.page.evaluate(() => ({ ...localStorage }));

async function withLocalValues(app, values) {
  await app.open('#/help');
  await app.page.evaluate((values) => Object.assign(localStorage, values), values);
  await app.reload();
}

test('two tabs finishing 30 rounds each at once keep all 60', async ({ app, newTab }) => {
  const other = await newTab();
  const dealsWith = (small) =>
    reachable([100, 2, 3, 4, 5, small], { min: 111, max: 290 })
      .filter((target) => target !== 200)
      .slice(0, 30)
      .map((target) => [`#/numbers?tiles=100,2,3,4,5,${small}&target=${target}`, `Target ${target}`]);
  const play = async (tab, small) => {
    await tab.open();
    await tab.page.evaluate(async (deals) => {
      const until = (done) =>
        new Promise((resolve) => {
          const observer = new MutationObserver(() => done() && resolve(observer.disconnect()));
          observer.observe(document.body, { childList: true, subtree: true });
        });
      for (const [hash, target] of deals) {
        location.hash = hash;
        await until(() => document.querySelector('.target-number')?.textContent === target);
        for (const key of [...'100*2 ', 'Enter']) dispatchEvent(new KeyboardEvent('keydown', { key }));
      }
    }, dealsWith(small));
  };
  await Promise.all([play(app, 7), play(other, 9)]);
  await app.expectRounds(60);
});

test('a page closed at any point of a round loses nothing', async ({ newTab }) => {
  for (const [keys, steps] of [
    ['', 0],
    ['25*4', 1],
    ['h+', 1],
    ['100+7', 2],
  ]) {
    const tab = await newTab();
    await tab.deal(steps === 0 ? DEAL : '#/numbers');
    // The last round ends with its history unreachable, as if the page had closed before the write.
    if (steps === 2)
      await tab.page.evaluate(
        () => Object.assign(IDBObjectStore.prototype, { add: () => new Promise(() => {}) }) && undefined,
      );
    await tab.type(keys);
    await expect(tab.steps()).toHaveCount(steps);
    await expect
      .poll(async () => String(Object.values(await localValues(tab))).split('"step"').length - 1)
      .toBe(steps);
    await tab.page.close();
  }
  const tab = await newTab();
  await tab.open();
  await tab.expectRounds(1);
  expect((await tab.scores()).map(({ score }) => score)).toEqual([145]);
});

test('with storage denied, both games play and the player is told', async ({ app, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(window, name, { get });
  });
  await app.win();
  await expect(app.alert()).toContainText('Saving is not available');
  await app.open('#/recall');
  await app.click('Start');
  await app.recallRound({ right: false });
  await app.open('#/daily');
  await expect(app.tiles()).toHaveCount(6);
  expect(JSON.parse(await app.download()).rounds).toHaveLength(2);
});

test('with storage full, play goes on, old data stays, and a backup has the new round', async ({
  app,
  page,
}) => {
  await app.import(fixture('backup-v1.json'));
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`other${key}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await app.deal(DEAL.replace('107', '109'));
  await app.type('25*4+9');
  await expect(app.total()).toHaveText('160');
  await expect(app.alert()).toContainText('Storage is full');
  await app.expectRounds(rounds.length);
  // With no room, a browser may also fail a write without naming the cause.
  await page.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      window.failed = true;
      throw new DOMException('Internal error', 'UnknownError');
    };
  });
  await app.setHidden(false);
  await expect.poll(() => page.evaluate('window.failed')).toBe(true);
  await app.open('#/progress');
  await expect(page.locator('.round-count')).toBeVisible();
  await expect(app.alert()).toHaveText([/^Storage is full/]);
  expect(JSON.parse(await app.download()).rounds).toHaveLength(rounds.length + 1);
});

test('after eviction the open page plays on, and a backup restores everything', async ({
  app,
  page,
  context,
  zihin,
}) => {
  app.base = (await zihin.serve()).address;
  await app.import(fixture('backup-v1.json'));
  const backup = await app.download();
  // Waits behind the page's own reads, whose abort would be logged as an error.
  await app.stored();
  await (await context.newCDPSession(page)).send('Storage.clearDataForOrigin', {
    origin: new URL(app.base).origin,
    storageTypes: 'all',
  });
  await app.import(backup, /^Imported 8 new rounds/);
  await app.reload();
  expect(JSON.parse(await app.download())).toEqual(JSON.parse(backup));
  await app.win();
  await app.expectRounds(rounds.length + 1);
});

test('damaged and newer records are kept apart, and the rest open', async ({ app, page }) => {
  await app.import(fixture('backup-v1.json'));
  const [damaged, newer] = [
    { ...rounds[0], id: 'a', moves: 'lost' },
    { id: 'b', version: 2 },
  ];
  await app.stored('rounds', [damaged, newer]);
  await app.open('#/progress');
  await expect(page.getByText(`${rounds.length} rounds`, { exact: true })).toBeVisible();
  await expect(app.alert()).toHaveText([/damaged/, /newer/]);
  expect(await app.stored('setAside')).toEqual([damaged]);
  expect(await app.stored()).toContainEqual(newer);
});

test('a long history opens whole though its cache is damaged or behind', async ({ app, page }) => {
  await app.import(sampleBackup(500));
  for (const [store, record, count] of [
    ['summaries', '{"cut', 500],
    ['rounds', rounds[0], 501],
  ]) {
    await app.stored(store, [record]);
    await app.open('#/progress');
    await app.reload();
    await expect(page.getByText(`${count} rounds`, { exact: true })).toBeVisible();
  }
});

test('damaged values never stop play and are never lost', async ({ app }) => {
  const keys = [...Object.keys(JSON.parse(fixture('local-storage-v1.json')))].filter(
    (key) => !key.includes('Name'),
  );
  await withLocalValues(app, Object.fromEntries(keys.map((key) => [key, `{damaged ${key}`])));
  await app.win();
  await expect(app.alert()).toContainText('damaged');
  expect(Object.values(await localValues(app))).toEqual(
    expect.arrayContaining(keys.map((key) => `{damaged ${key}`)),
  );
  expect(await app.scores()).toHaveLength(1);
});

test('a newer release’s values and database are left untouched', async ({ app, page }) => {
  const keys = ['zihin:settings', 'zihin:seen', 'zihin:place:numbers:main', 'zihin:round:numbers:main:x'];
  const newer = Object.fromEntries(keys.map((key) => [key, '{"version":2}']));
  await withLocalValues(app, newer);
  await page.evaluate(
    () => new Promise((done) => indexedDB.open('zihin', 2).addEventListener('success', done)),
  );
  await app.win();
  await expect(app.alert()).toContainText('newer Zihin');
  expect(await localValues(app)).toMatchObject(newer);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([{ name: 'zihin', version: 2 }]);
});

test('rounds in progress and settings of format 1 open whole', async ({ app, page }) => {
  await withLocalValues(app, JSON.parse(fixture('local-storage-v1.json')));
  await app.deal('#/numbers');
  await expect(app.steps()).toHaveText(['25 + 3 = 28']);
  await app.open('#/recall');
  await expect(app.answer()).toHaveCount(1);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(app.alert()).toHaveCount(0);
});

for (const [fault, script] of Object.entries({
  'cannot start': 'window.Worker = class { constructor() { throw new Error("on purpose") } }',
  crashes: 'Worker.prototype.postMessage = function () { this.dispatchEvent(new ErrorEvent("error")) }',
  'never answers': 'window.Worker = class extends EventTarget { postMessage() {} terminate() {} }',
})) {
  test(`play goes on when the worker ${fault}`, async ({ app, page }) => {
    await page.addInitScript(script);
    await app.open(DEAL);
    await app.wait(3000);
    await app.type('25*4h');
    await expect(app.status()).toHaveText('Try 100 + 7 = 107. That makes the target.');
    await app.type('n');
    await expect(app.tiles()).toHaveCount(6);
  });
}

test('moving the system clock moves no game clock and loses no round', async ({ app, page }) => {
  await app.deal();
  for (const moment of ['2031-01-01', '2019-01-01']) {
    await page.clock.setSystemTime(moment);
    await app.wait(1000);
  }
  await expect(app.clock()).toHaveText('1:58');
  await app.type('25*4+7');
  await app.open('#/progress');
  await expect(page.getByText('1 round', { exact: true })).toBeVisible();
});

test('a crash in a view shows a way back', async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => {
    Intl.DateTimeFormat = function broken() {
      throw new Error('on purpose');
    };
  });
  await app.open('#/calendar');
  await expect(app.alert()).toContainText('Your saved rounds are safe');
  await app.link('Home').click();
  await expect(app.link('Bir İşlem')).toBeVisible();
});

test('a random run of clicks, keys, reloads and clock jumps raises no error and scores nothing twice', async ({
  app,
  page,
}) => {
  const random = seededRandom(Number(process.env.SEED ?? 107));
  const any = (items) => items[random(0, items.length - 1)];
  const keys = [
    ...'1234579+-*/+*uhsnrb=? ',
    'Enter',
    'Enter',
    'Escape',
    'Backspace',
    'Tab',
    'ArrowRight',
    'ArrowRight',
  ];
  const click = () =>
    page.evaluate(
      (choice) => {
        const buttons = (document.querySelector('dialog') ?? document).querySelectorAll('button:enabled');
        buttons[choice % buttons.length]?.click();
      },
      random(0, 9999),
    );
  const actions = [
    ...Array(20).fill(() => app.press(any(keys))),
    ...Array(16).fill(click),
    ...Array(3).fill(() => app.jump(any([450, 3000, 40_000, 130_000]))),
    () => app.open(any(['#/numbers', '#/numbers', '#/recall', '#/recall', '#/daily', '#/practice', DEAL])),
    () => app.open(any(['#/numbers', '#/recall', '#/match'])),
    () => app.setHidden(true).then(() => app.setHidden(false)),
    () => app.reload(),
    () => page.clock.setSystemTime(Date.UTC(2026, 2, random(1, 20))),
  ];
  await app.open('#/recall');
  await app.click('Start');
  await app.recallRound({ right: false });
  await app.win();
  for (let turn = 0; turn < 300; turn++) await any(actions)();
  const [history, scores] = [await app.stored(), await app.scores()];
  expect(history.length).toBeGreaterThan(2);
  expect(new Set(scores.map(({ numbers, target }) => `${numbers} ${target}`)).size).toBe(scores.length);
  const endings = ({ moves }) => moves.filter(({ type }) => /accept|reveal|timeUp|quit/.test(type)).length;
  expect(Math.max(...history.map(endings))).toBe(1);
  await expect(page.locator('.notices:has-text("damaged")')).toHaveCount(0);
});
