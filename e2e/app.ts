import { readFileSync } from 'node:fs';
import { test as base, expect, type Page } from '@playwright/test';

export const FILE = new URL('../dist/zihin.html', import.meta.url).href;
export const DEAL = '#/numbers?tiles=4,7,3,2,9,25&target=107';
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const fixture = (name) =>
  readFileSync(new URL(`../src/storage/fixtures/${name}`, import.meta.url), 'utf8');

/** Zihin as a player meets it: by roles and names. */
export class App {
  constructor(
    readonly page: Page,
    public base = FILE,
  ) {}

  button = (name) => this.page.getByRole('button', { name, exact: true });
  link = (name) => this.page.getByRole('main').getByRole('link', { name });
  group = (name) => this.page.getByRole('group', { name, exact: true });
  region = (name) => this.page.getByRole('region', { name });
  tiles = () => this.group('Numbers').getByRole('button');
  steps = () => this.page.getByRole('list', { name: 'Steps', exact: true }).getByRole('listitem');
  total = () => this.region('Score breakdown').locator('.total dd');
  clock = () => this.page.getByRole('timer');
  status = () => this.page.getByRole('status').first();
  alert = () => this.page.getByRole('alert');
  onShow = () => this.group('Sequence').getByRole('img');
  face = (name) => this.group('Faces').getByRole('button', { name, exact: true });
  answer = () => this.group('Your answer').getByRole('button');
  wait = (ms) => this.page.clock.runFor(ms);
  jump = (ms) => this.page.clock.fastForward(ms);
  type = (keys) => this.page.keyboard.type(keys);
  scores = () => this.page.evaluate(() => JSON.parse(localStorage.getItem('birIslem:scores') ?? '[]'));

  /** Looks at every frame, where a locator would soon look only twice a second. */
  drawn = (selector) =>
    this.page.waitForFunction((selector) => document.querySelector(selector) !== null, selector);

  async open(hash = '') {
    await this.page.goto(this.base + hash);
    await this.drawn('h1');
  }

  async deal(hash = DEAL) {
    await this.open(hash);
    await this.drawn('.target');
  }

  async reload() {
    await this.page.reload();
    await this.drawn('h1');
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async click(...names) {
    // A tab behind another gets a frame a second, and a click waits for two.
    await this.page.bringToFront();
    for (const name of names) await this.button(name).click();
  }

  /** Gives up daily puzzles, one after another. */
  async giveUp(count) {
    for (let left = count; left > 0; left--) {
      await this.click('Show solution', 'Give up');
      await this.press('n');
      await expect(this.region('Score breakdown')).toHaveCount(0);
    }
  }

  async win() {
    await this.deal();
    await this.type('25*4+7');
    await expect(this.total()).toHaveText('160');
  }

  /** Reads a Recall sequence, skipping from face to face. */
  async watch(length) {
    const names = [];
    while (names.length < length) {
      names.push(await this.onShow().getAttribute('alt'));
      await this.press('ArrowRight');
    }
    return names;
  }

  /** Plays a round of Recall inside the page, which is much quicker than a click at a time, and skips the beat after it. */
  recallRound({ right = true, submit = true, goOn = true } = {}) {
    return this.page.evaluate(
      async ({ right, submit, goOn }) => {
        const click = async (element) => {
          element.click();
          await new Promise((done) => queueMicrotask(done));
        };
        const names = [];
        const onShow = () => document.querySelector('.sequence img');
        for (; onShow(); await click(onShow())) names.push(onShow().alt);
        const palette = [...document.querySelectorAll('.palette button')];
        for (const name of names) await click(palette.find((button) => (button.title === name) === right));
        if (submit) await click(document.querySelector('.submit-row button'));
        const beat = document.querySelector('.beat');
        if (beat && goOn) await click(beat);
      },
      { right, submit, goOn },
    );
  }

  /** As it is saved, for what the page does not give away. */
  roundInPlay(game) {
    return this.page.evaluate((game) => {
      const key = `zihin:round:${game}:main:${sessionStorage.getItem('zihin:on-screen')}`;
      return JSON.parse(localStorage[key]).round;
    }, game);
  }

  async lastMove(game, type) {
    return (await this.roundInPlay(game)).moves.findLast((move) => move.type === type);
  }

  /** Plays trials of Likeness by the keys, from the showing of the first. */
  async likenessTrials(count, isRight = () => true) {
    for (let trial = 0; trial < count; trial++) {
      await this.press('ArrowRight');
      const { answer } = (await this.lastMove('likeness', 'lineup')).lineup;
      const right = isRight(trial);
      await this.press(String(((answer + Number(!right)) % 4) + 1), right ? 'ArrowRight' : 'Enter');
    }
  }

  setHidden(hidden) {
    return this.page.evaluate((hidden) => {
      Object.defineProperty(document, 'visibilityState', {
        value: hidden ? 'hidden' : 'visible',
        configurable: true,
      });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    }, hidden);
  }

  /** What an object store holds, read from IndexedDB itself, after putting `records` in it. */
  stored(name = 'rounds', records = []) {
    return this.page.evaluate(
      async ([name, records]) => {
        const result = (request) =>
          new Promise((done) => request.addEventListener('success', () => done(request.result)));
        if (!(await indexedDB.databases()).some((database) => database.name === 'zihin')) return [];
        const database = await result(indexedDB.open('zihin'));
        const store = database.transaction(name, 'readwrite').objectStore(name);
        for (const record of records) store.put(record);
        return result(store.getAll()).finally(() => database.close());
      },
      [name, records],
    );
  }

  expectRounds(count) {
    return expect.poll(async () => (await this.stored()).length).toBe(count);
  }

  async download(button = 'Export backup') {
    await this.open('#/settings');
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.click(button)]);
    return readFileSync(await file.path(), 'utf8');
  }

  async import(content, outcome = /^Imported/) {
    await this.open('#/');
    await this.open('#/settings');
    await this.page
      .getByLabel('Import backup')
      .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(content) });
    const keep = this.button('Keep on this device');
    await this.status()
      .filter({ hasNotText: /^(Working…)?$/ })
      .or(keep)
      .first()
      .waitFor({ timeout: 60_000 });
    if (await keep.isVisible()) await keep.press('Enter');
    await expect(this.status()).not.toHaveText(/^(Working…)?$/, { timeout: 60_000 });
    await expect(this.status()).toHaveText(outcome);
  }

  expectNoScrolling() {
    return expect.poll(() => this.scrollingPanes()).toEqual([]);
  }

  scrollingPanes() {
    return this.page.evaluate(() => {
      const panes = [
        document.documentElement,
        ...document.querySelectorAll(
          '.rounds-pane, .palette, .side, .result, .comment, .message-line:not(.over *)',
        ),
      ];
      const { width, height } = visualViewport;
      const over = panes.filter(
        (pane) => pane.scrollHeight > pane.clientHeight + 1 || pane.scrollWidth > pane.clientWidth + 1,
      );
      return [
        ...over.map((pane) => pane.className || 'page'),
        ...(width < innerWidth || height < innerHeight ? ['zoom'] : []),
      ];
    });
  }
}

/** Every test has a clock that stands still until it is moved, and fails on any error in any page. */
export const test = base.extend<{ app: App; now: string; newTab: () => Promise<App> }>({
  now: ['2026-03-08T12:00:00Z', { option: true }],
  app: async ({ context, page, now }, use) => {
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().stack || String(error.error())));
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await context.clock.install({ time: Date.parse(now) - 60_000 });
    await context.clock.pauseAt(Date.parse(now));
    await use(new App(page));
    expect(errors.filter((error) => !/on purpose|net::ERR_/.test(error))).toEqual([]);
  },
  newTab: ({ context, app }, use) => use(async () => new App(await context.newPage(), app.base)),
});

export { expect };
