// Runs inside the page, as plain JavaScript, so that every engine is given the same text.

/** Plays a round of each game and two whole dailies, and returns what it saw. */
export async function visit() {
  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))];
  /** @type {(selector: string) => Promise<HTMLElement>} */
  const find = async (selector) => {
    for (let attempt = 0; attempt < 500; attempt++) {
      await new Promise((done) => setTimeout(done, 20));
      const [found] = all(selector);
      if (found) return found;
    }
    throw new Error(`No ${selector} on this page: ${document.body.textContent}`);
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
    return { shown, outcome: (await find('.outcome')).textContent };
  };

  await go('#/numbers?tiles=4,7,3,2,9,25&target=107');
  await find('.tile');
  type('25*4h');
  const hint = (await find('.message-line .hint')).textContent;
  type('+7');
  const numbers = (await find('.headline h2')).textContent;
  await go('#/recall');
  const recall = (await playRecall()).outcome;

  const daily = [];
  for (const date of ['2026-03-08', '2026-12-01']) {
    await go(`#/daily?date=${date}`);
    for (let part = 0; part < 5; part++) {
      await find('.tile:enabled');
      daily.push(
        all('.tile, .target-number')
          .map(({ textContent }) => textContent)
          .join(' '),
      );
      type('s');
      await find('.result');
      type('n');
    }
    daily.push(...(await playRecall()).shown);
  }
  await go('#/progress');
  const history = (await find('.round-count')).textContent;
  return { played: { hint, numbers, recall, history, warnings: all('.notice').length }, daily };
}
