// Runs inside the page, as plain JavaScript, so that every engine is given the same text.

/** The parts of a visit, between which the page is reloaded. Each returns what it saw. */
export function visit() {
  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))];
  /** @type {(selector: string) => Promise<HTMLElement>} */
  const find = async (selector) => {
    for (let attempt = 0; attempt < 500; attempt++) {
      await new Promise((done) => setTimeout(done, 20));
      const [found] = all(selector);
      if (found) return found;
    }
    throw new Error(`No ${selector} on this page: ${document.querySelector('main')?.textContent}`);
  };
  /** @type {(hash: string) => Promise<unknown>} */
  const go = async (hash) => {
    location.hash = '#/?lang=en';
    await find('.home');
    location.hash = hash;
  };
  /** @type {(keys: string) => void} */
  const type = (keys) => {
    for (const key of keys) dispatchEvent(new KeyboardEvent('keydown', { key }));
  };
  /** @type {(count: number) => Promise<string[]>} */
  const giveUpPuzzles = async (count) => {
    const deals = [];
    for (let part = 0; part < count; part++) {
      await find('.tile:enabled');
      deals.push(
        all('.tile, .target-number')
          .map(({ textContent }) => textContent)
          .join(' '),
      );
      type('s');
      (await find('dialog .danger')).click();
      await find('.result');
      type('n');
    }
    return deals;
  };
  /** Clears three rounds and misses the fourth. */
  const playRecall = async () => {
    (await find('.recall-hero button')).click();
    const shown = [];
    for (let round = 1; round <= 4; round++) {
      const names = [];
      while (names.length < round) {
        const face = await find('.on-show img');
        names.push(face.title);
        face.click();
      }
      for (const name of names)
        (
          await find(`.palette :enabled${round < 4 ? `[title="${name}"]` : `:not([title="${name}"])`}`)
        ).click();
      (await find('.submit-row button:enabled')).click();
      shown.push(names.join(', '));
    }
    return { shown, outcome: (await find('.grand + b')).textContent };
  };

  /** A round of each game, two whole dailies, and a round left under way. */
  const play = async () => {
    let answers = 0;
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      this.addEventListener('message', () => answers++, { once: true });
      postMessage.call(this, message);
    };
    await go('#/numbers?tiles=4,7,3,2,9,25&target=107');
    await find('.tile');
    type('25*4h');
    const hint = (await find('.message-line .hint')).textContent;
    type('+7');
    const numbers = (await find('.result h2')).textContent;
    await go('#/recall');
    const recall = (await playRecall()).outcome;

    const daily = [];
    for (const date of ['2026-03-08', '2026-12-01']) {
      await go(`#/daily?date=${date}`);
      daily.push(...(await giveUpPuzzles(5)));
      (await find('.day-offer a')).click();
      daily.push(...(await playRecall()).shown);
      for (const stage of ['starter', 'junior']) {
        await go(`#/daily?date=${date}&stage=${stage}`);
        daily.push(...(await giveUpPuzzles(3)));
      }
    }
    await go('#/numbers?tiles=8,3,75,6,2,10&target=607');
    await find('.tile');
    type('75*8');
    await find('.step-list li');
    return { played: { searchedInWorker: answers > 0, hint, numbers, recall }, daily };
  };

  /** What storage holds, as Progress and Scores show it. */
  const kept = async () => {
    await go('#/progress');
    const history = (await find('.round-count, .empty a')).textContent;
    await go('#/scores');
    await find('.scores, .empty');
    return { history, scores: all('tbody tr').length, warnings: all('.notice').length };
  };

  const resume = async () => (await find('.step-list li')).textContent;

  /** Takes the file from the link that would save it. */
  const exportBackup = async () => {
    await go('#/settings');
    const files = new Map();
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => {
      const address = createObjectURL(blob);
      files.set(address, blob);
      return address;
    };
    const address = new Promise((done) => {
      HTMLAnchorElement.prototype.click = function () {
        done(this.href);
      };
    });
    (await find('.button-grid .primary')).click();
    return files.get(await address).text();
  };

  /** The page reloads by itself once it is done. */
  const erase = async () => {
    (await find('.button-grid .danger')).click();
    const confirm = await find('dialog .danger');
    setTimeout(() => confirm.click(), 100);
  };

  /** @type {(text: string) => Promise<string | null>} */
  const importBackup = async (text) => {
    await go('#/settings');
    const input = /** @type {HTMLInputElement} */ (await find('input[type=file]'));
    const chosen = new DataTransfer();
    chosen.items.add(new File([text], 'backup.json'));
    input.files = chosen.files;
    input.dispatchEvent(new Event('change'));
    for (;;) {
      const { textContent } = await find('[role=status]:not(.for-readers)');
      if (textContent !== 'Working…') return textContent;
    }
  };

  /**
   * Chooses a PDF, and gives each name that is then shown, with the width of its photo.
   * @type {(base64: string) => Promise<string[]>}
   */
  const readRoster = async (base64) => {
    await go('#/names');
    const input = /** @type {HTMLInputElement} */ (await find('input[type=file][multiple]'));
    const chosen = new DataTransfer();
    chosen.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], 'roster.pdf'));
    input.files = chosen.files;
    input.dispatchEvent(new Event('change'));
    await find('.person-card');
    const people = [];
    for (const card of all('.person-card')) {
      card.scrollIntoView();
      await find(`.person-card:nth-child(${people.length + 1}) img[src]`);
      const photo = Object.assign(new Image(), { src: card.querySelector('img')?.src });
      await photo.decode();
      people.push(`${card.querySelector('input')?.value} ${photo.naturalWidth}`);
    }
    return people;
  };

  /**
   * Saves the roster, and looks at a photo through Face only: how opaque it is in a corner and in the middle.
   * @type {() => Promise<(number | undefined)[]>}
   */
  const lookThroughOval = async () => {
    (await find('.who-is-who > .action-bar .primary')).click();
    const asked = await find('dialog .primary, .names-hero');
    if (asked.matches('button')) asked.click();
    await find('.names-set a[href^="#/pictures"]');
    (await find('[role=switch]')).click();
    const image = /** @type {HTMLImageElement} */ (await find('.people img[src^="data:image/svg"]'));
    await image.decode();
    await new Promise((done) => setTimeout(done, 300));
    const context = document.createElement('canvas').getContext('2d');
    context?.drawImage(image, 0, 0, 100, 100);
    return [1, 50].map((at) => context?.getImageData(at, at, 1, 1).data[3]);
  };

  /** How many choices of Likeness are drawn, each with a face that takes up room. */
  const playLikeness = async () => {
    await go('#/recall?mode=likeness&interval=0.2');
    (await find('.recall-hero button')).click();
    await find('.likeness-choices');
    return all('.likeness-choices svg').filter((portrait) => portrait.getBoundingClientRect().height > 100)
      .length;
  };

  return { play, kept, resume, exportBackup, erase, importBackup, readRoster, lookThroughOval, playLikeness };
}
