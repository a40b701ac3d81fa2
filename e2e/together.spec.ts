// Matches, junior deals, worksheets and players.
import { readFileSync } from 'node:fs';
import { solve } from '../src/index.ts';
import { workbookOf } from '../src/people/lists/workbook.testkit.ts';
import { formatExpression } from '../src/solver/expression/format.ts';
import { expect, fixture, PHONE } from './app.ts';
import { test } from './command.ts';

const standings = (page) =>
  page
    .getByRole('table', { name: 'Standings' })
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join('|')));

async function dealOnShow(page) {
  const target = Number((await page.locator('.match-target').textContent()).replace(/\D/g, ''));
  const tiles = (
    await page.getByRole('list', { name: 'Numbers' }).getByRole('listitem').allTextContents()
  ).map(Number);
  return { tiles, target };
}

async function setUp(app, players, { preset, rounds }) {
  await app.open('#/match');
  await app.page.getByRole('textbox', { name: 'Players' }).fill(players);
  await app.page.getByLabel(preset, { exact: true }).check();
  await app.page.getByLabel('Rounds').fill(String(rounds));
}

/** So that a test meets the same deals every time. */
function fixDeals(page) {
  return page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function ({ id, job }) {
      post.call(this, { id, job: job[0] === 'dealAnother' ? job.with(3, 2) : job });
    };
  });
}

/** The fake clock stands still, so two clicks in one place would otherwise be a double tap. */
async function clickSlowly(app, ...names) {
  for (const name of names) {
    await app.wait(400);
    await app.click(name);
  }
}

test('three play a match to a tie, through a failed working, an entry taken back and a reload in each phase', async ({
  app,
  page,
}) => {
  await setUp(app, 'Ada\n<b>Can</b>\nada', { preset: 'Junior', rounds: 2 });
  await app.click('Start match');
  await expect(app.alert()).toHaveText(/Two players are called “ada”/);
  await page.getByRole('textbox', { name: 'Players' }).fill('Ada\n<b>Can</b>\n王芳');
  await clickSlowly(app, 'Start match');
  const first = await dealOnShow(page);
  await app.wait(60_000);
  await app.reload();
  expect(await dealOnShow(page)).toEqual(first);
  await app.click('Start clock');
  await app.wait(10_000);
  await app.reload();
  await expect(app.clock()).toHaveText('0:20');
  await app.wait(20_000);
  await expect(app.alert()).toHaveText('Time is up');

  await app.type(`${first.target}\n${first.target}\n1o\n\n`);
  await expect(page.getByText('王芳: “1o” is not a whole number')).toBeVisible();
  await page.getByLabel('王芳').fill(String(first.target + 1));
  await app.reload();
  await expect(page.getByLabel('王芳')).toHaveValue(String(first.target + 1));
  await app.click('Check the answers');
  await expect(page.getByRole('heading', { name: `Ada declared ${first.target}` })).toBeVisible();
  await expect(app.button('Divide')).toHaveCount(0);
  const wrong = `${first.tiles[0]}+${first.tiles[1]}`;
  await app.type(`=${wrong}\n`);
  await expect(app.status()).toHaveText(new RegExp(`That makes \\d+, not ${first.target}`));
  await expect(page.getByLabel('Expression')).toHaveValue(wrong);
  await clickSlowly(app, 'Wrong');
  await app.reload();
  await expect(page.getByRole('heading', { name: '<b>Can</b> declared' })).toBeVisible();
  await app.type(`=${formatExpression(solve(first.tiles, first.target, { ops: ['+', '-', '*'] }))}\n`);
  await expect(app.alert()).toHaveText('✓ Right');
  await app.press('Enter');
  await app.reload();
  await expect(page.locator('.best-answer')).toContainText(String(first.target));
  expect(await standings(page)).toEqual([
    `1|<b>Can</b>|${first.target} ✓|+10|10`,
    `2|Ada|${first.target} ✗||0`,
    `2|王芳|${first.target + 1}||0`,
  ]);

  await clickSlowly(app, 'Next round', 'Take back', 'Next round', 'Start clock', 'End clock');
  await app.type(`${(await dealOnShow(page)).target}\n\n\n\n`);
  await clickSlowly(app, 'Wrong', 'Take back', 'Right', 'Final result');
  await app.reload();
  await expect(page.getByRole('heading', { name: 'A tie: Ada and <b>Can</b>' })).toBeVisible();
  expect(await standings(page)).toEqual(['1|Ada|10 of 20', '1|<b>Can</b>|10 of 20', '3|王芳|0 of 20']);

  await app.open('#/progress');
  await expect(page.getByRole('heading', { name: /Rating|Matches alone/ })).toHaveCount(0);
  await page.getByRole('button', { name: /A tie: Ada and <b>Can<\/b>.*3 players · 2 rounds/ }).click();
  await expect(page.getByRole('list', { name: 'Rounds' }).getByRole('listitem')).toHaveCount(2);
  await app.open('#/match');
  await expect(page.getByRole('textbox', { name: 'Players' })).toHaveValue('Ada\n<b>Can</b>\n王芳');
});

test('a class of 30, pasted from a spreadsheet, plays by keyboard alone on a projector', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const list = Array.from(
    { length: 30 },
    (_, index) => `${index + 1}\tPupil\t${String.fromCharCode(65 + (index % 26))}${index}\n`,
  );
  await setUp(app, `No\tName\tSurname\n${list.join('\n')}`, { preset: 'Starter', rounds: 1 });
  await page.getByLabel('Everyone scores').press('Space');
  await app.press('Tab', 'Enter');
  const { tiles, target } = await dealOnShow(page);
  const near = solve(tiles, target, { ops: ['+', '-'] }).steps[0].result;
  await app.press('Enter', 'Tab', 'Enter');
  await app.expectNoScrolling();
  await app.type(`${`${target}\n`.repeat(27)}${near}\n${near}\n\n\n`);
  await app.type('nayy');
  await expect(app.status()).toHaveText('28 players score');
  expect(await standings(page)).toEqual(['1|26 players|10']);
  await app.button('Show everyone').press('Enter');
  const totals = (await standings(page)).map((row) => Number(row.split('|').at(-1)));
  const nearPoints = Math.abs(near - target) <= 5 ? 7 : 5;
  expect(totals).toEqual([...Array(26).fill(10), nearPoints, nearPoints, 0, 0]);
  await app.button('Final result').press('Enter');
  await expect(page.getByRole('heading', { name: `Class total: ${260 + 2 * nearPoints}` })).toBeVisible();
});

const classOf = (count) => Array.from({ length: count }, (_, index) => `Pupil Surname ${index + 1}`);

test('a class of 30 plays a round with no typed number, and nobody is last on the wall', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await fixDeals(page);
  const names = classOf(30);
  await setUp(app, names.join('\n'), { preset: 'Countdown', rounds: 2 });
  await page.getByLabel('Everyone scores').check();
  await clickSlowly(app, 'Start match', '1', 'Start clock', 'End clock', ...names.slice(0, 5), names[1]);
  const { target } = await dealOnShow(page);
  await app.reload();
  await expect(page.getByRole('button', { name: 'Pupil', pressed: true })).toHaveText(
    [0, 2, 3, 4].map((at) => names[at]),
  );
  await expect(page.getByLabel(names[0], { exact: true })).toHaveValue(String(target));
  await clickSlowly(app, 'Check the answers', 'All 4 are right');

  await expect(page.getByRole('list', { name: 'Methods' }).getByRole('listitem')).toHaveText(
    Array(3).fill(new RegExp(`=\\s${target}.+: `)),
  );
  await expect(page.getByRole('heading', { name: 'Class total: 40' })).toBeVisible();
  expect(await standings(page)).toEqual([0, 2, 3, 4].map((at) => `1|${names[at]}|${target} ✓|+10|10`));
  await app.button('Show everyone').dblclick();
  expect(await standings(page)).toHaveLength(30);
  await clickSlowly(
    app,
    'Next round',
    '1',
    'Start clock',
    'End clock',
    names[2],
    'Check the answers',
    'Right',
  );
  await clickSlowly(app, 'Final result');
  await expect(page.getByRole('heading', { name: 'Class total: 50' })).toBeVisible();
  expect(await standings(page)).toEqual([
    `1|${names[2]}|20 of 20`,
    ...[0, 3, 4].map((at) => `2|${names[at]}|10 of 20`),
  ]);
});

for (const everyoneScores of [false, true]) {
  test(`all 40 fit on a projector, ${everyoneScores ? 'with' : 'without'} Everyone scores`, async ({
    app,
    page,
  }) => {
    const expectFit = async (selector) => {
      for (const [width, height] of [
        [1280, 720],
        [1024, 768],
      ]) {
        await page.setViewportSize({ width, height });
        await app.expectNoScrolling();
        await expect(page.locator(selector)).toHaveCount(40);
        await expect(page.locator(selector).last()).toBeInViewport({ ratio: 0.99 });
      }
    };
    await setUp(app, classOf(40).join('\n'), { preset: 'Countdown', rounds: 1 });
    await page.getByLabel('Everyone scores').setChecked(everyoneScores);
    await clickSlowly(app, 'Start match', '1', 'Start clock', 'End clock');
    await expectFit('.declarations input');
    for (const button of ['Check the answers', 'Final result']) {
      await clickSlowly(app, button, ...(everyoneScores ? ['Show everyone'] : []));
      await expectFit('.standings tbody tr');
    }
  });
}

test('the players are taken from a picture set, and the typed list can be had back', async ({
  app,
  page,
}) => {
  const players = page.getByRole('textbox', { name: 'Players' });
  await app.import(fixture('backup-v1.json'));
  await setUp(app, 'Ada\nCan', { preset: 'Starter', rounds: 1 });
  await clickSlowly(app, 'Class', 'Class', 'Take back');
  await expect(players).toHaveValue('Ada\nCan');
  await clickSlowly(app, 'Class', 'Start match', 'Start clock', 'End clock');
  await expect(page.locator('.declarations').getByRole('button')).toHaveText(['Işık', '王 芳']);
});

test('the players come from a pasted table or a file, and nothing but their names is shown or kept', async ({
  app,
  page,
}) => {
  const players = page.getByRole('textbox', { name: 'Players' });
  const choose = (content) =>
    page
      .getByLabel('Choose a list file')
      .setInputFiles({ name: 'list', mimeType: '', buffer: Buffer.from(content) });
  const list = 'Hale\tNora\tFemale\tn@school.example\nWebb\tOwen\tMale\to@school.example';
  await setUp(app, list, { preset: 'Starter', rounds: 1 });
  const columns = page.getByRole('group', { name: 'Which columns' }).getByRole('button');
  await expect(columns).toHaveText(['HaleWebb', 'NoraOwen']);
  await expect(players).toHaveValue('');
  await columns.last().press('Enter');
  await app.press('Shift+Tab', 'Space');
  await expect(players).toHaveValue('Nora Hale\nOwen Webb');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Female|school\.example/);

  await choose('\n');
  await expect(app.alert()).toHaveText(/That file is empty/);
  await expect(players).toHaveValue('Nora Hale\nOwen Webb');
  await choose(
    workbookOf({ '7B': [['7B'], ['No', 'Adı', 'Soyadı'], [412, 'Işık', 'Öz'], [587, 'Can', 'Tunç']] }),
  );
  await expect(players).toHaveValue('Işık Öz\nCan Tunç');
  await clickSlowly(app, 'Start match', 'Start clock', 'End clock');
  await expect(page.locator('.declarations').getByRole('button')).toHaveText(['Işık Öz', 'Can Tunç']);
});

test('a match alone has a review of each round, and ends with success by large numbers', async ({
  app,
  page,
}) => {
  const yourSteps = () =>
    app.region('Review').getByRole('list', { name: 'Your steps' }).getByRole('listitem');
  await fixDeals(page);
  await setUp(app, '', { preset: 'Countdown', rounds: 2 });
  await clickSlowly(app, 'Start match', '1', 'Start clock', 'End clock', 'You', 'Check the answers');
  await app.type('75+7 n');
  await clickSlowly(app, 'Review');
  await app.reload();
  await expect(yourSteps()).toHaveText([/75 \+ 7 = 82/, /./]);
  await clickSlowly(app, 'Try again from here');
  await app.drawn('.tile');
  await expect(page).toHaveURL(/#\/numbers$/);
  await page.goBack();
  await clickSlowly(app, 'Close', 'Next round', '2', 'Start clock');
  await expect(app.clock()).toHaveText('0:30');
  const { tiles, target } = await dealOnShow(page);
  const solution = solve(tiles, target);
  await clickSlowly(app, 'End clock', 'You', 'Check the answers');
  await app.type(`=${formatExpression(solution)}\n`);
  await clickSlowly(app, 'Go on', 'Final result');

  const table = page.getByRole('list', { name: 'Success by large numbers' });
  const rows = [/^1 large Weakest 0% · 0 of 1/, /^2 large\s+100% · 1 of 1/];
  await expect(table.getByRole('listitem')).toHaveText(rows);
  await expect(table.getByRole('link').first()).toHaveAttribute('href', '#/numbers?mode=countdown&large=1');
  await table.getByRole('link').first().press('Enter');
  await expect(app.clock()).toHaveText('0:30');
  await page.goBack();
  await app.button('Review').last().press('Enter');
  await expect(yourSteps()).toHaveCount(solution.steps.length + 1);

  await app.open('#/progress');
  await expect(table.getByRole('listitem')).toHaveText(rows);
  await expect(page.locator('.round-count')).toHaveText('1 round');
  await page.getByRole('button', { name: /1 player · 2 rounds/ }).press('Enter');
  await app.button('Review').first().press('Enter');
  await expect(yourSteps()).toHaveText([/75 \+ 7 = 82/, /./]);
  await app.press('Escape');
  await expect(page.getByRole('heading', { name: '10 of 20' })).toBeFocused();
});

test('a match keeps long names whole, on a phone and on a projector', async ({ app, page }) => {
  const brokenNames = () =>
    page.locator('.match-screen').evaluate((screen) => {
      const texts = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
      const broken = [];
      while (texts.nextNode()) {
        const { currentNode: text } = texts;
        for (const { index, 0: word } of text.data.matchAll(/\p{L}{9,}/gu)) {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          if (range.getClientRects().length > 1) broken.push(word);
        }
      }
      return broken;
    });
  await setUp(app, 'Konstantinopoulos\nMuhammed Abdurrahman', { preset: 'Starter', rounds: 1 });
  await clickSlowly(app, 'Start match', 'Start clock', 'End clock');
  await app.type(String((await dealOnShow(page)).target));
  for (const button of ['Check the answers', 'Right', 'Final result', 'New match']) {
    for (const width of [320, 1366]) {
      await page.setViewportSize({ width, height: 768 });
      expect.soft(await brokenNames(), `before ${button}, at ${width}`).toEqual([]);
    }
    await clickSlowly(app, button);
  }
});

test('a match’s clock is heard where audio starts only within a tap, as in Safari', async ({ app, page }) => {
  await page.addInitScript(() => {
    let allowed = false;
    window.notes = 0;
    AudioContext.prototype.resume = async () => {
      allowed ||= ['click', 'keydown'].includes(window.event?.type);
    };
    AudioScheduledSourceNode.prototype.start = () => allowed && notes++;
    AudioScheduledSourceNode.prototype.stop = () => {};
  });
  await setUp(app, '', { preset: 'Starter', rounds: 1 });
  await clickSlowly(app, 'Start match', 'Start clock');
  await app.wait(26_500);
  expect(await page.evaluate('notes')).toBe(2);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a match alone is played by touch, and charted', async ({ app, page }) => {
    const tap = async (...buttons) => {
      for (const button of buttons) {
        await app.wait(400);
        await (typeof button === 'string' ? app.button(button) : button).tap();
        await app.expectNoScrolling();
      }
    };
    await fixDeals(page);
    await setUp(app, '', { preset: 'Countdown', rounds: 1 });
    await app.button('Start match').tap();
    await tap('2', 'Start clock', 'End clock');
    const { tiles, target } = await dealOnShow(page);
    expect(tiles.filter((tile) => tile > 10)).toHaveLength(2);
    const { value, steps } = solve(tiles, target);
    await page.getByLabel('You').fill(String(value));
    await tap('Check the answers');
    const signs = { '+': 'Add', '-': 'Subtract', '*': 'Multiply', '/': 'Divide' };
    const tile = (number, picked) =>
      page.locator(`.tile${picked}`).getByText(String(number), { exact: true }).first();
    for (const { left, op, right } of steps)
      await tap(tile(left, ''), signs[op], tile(right, '[aria-pressed=false]'));
    await tap('Go on', 'Review', 'Close', 'Final result');
    await expect(page.getByRole('heading', { name: /^(\d+) of \1$/ })).toBeVisible();
    await app.open('#/progress');
    await expect(page.getByRole('heading', { name: 'Matches alone' })).toBeVisible();
  });
});

test('Custom keeps to its recipe, and an impossible one loses nothing that was typed', async ({
  app,
  page,
}) => {
  await app.deal('#/numbers?preset=starter');
  await expect(app.group('Operations').getByRole('button')).toHaveText(['+', '−']);
  const tiles = await app.tiles().allTextContents();
  await app.type(`${tiles[0]}*`);
  await expect(app.status()).toHaveText('× is not allowed in this puzzle.');
  await app.reload();
  await expect(app.tiles()).toHaveText(tiles);
  for (const left of [2, 1]) {
    await app.type('hhh');
    await expect(app.status()).toContainText('Try');
    await app.type(
      `${(await page.locator('.message-line .hint').textContent())
        .split('=')[0]
        .replace('−', '-')
        .replace(/[^\d+-]/g, '')} `,
    );
    await expect(app.tiles()).toHaveCount(left === 2 ? 2 : 0);
  }
  await expect(app.region('Score breakdown').getByLabel('2 of 3 stars')).toBeVisible();

  await app.click('Starter');
  await page.getByLabel('Custom').check();
  await page.getByLabel('Targets').fill('500-600');
  await app.click('Deal');
  await expect(app.alert()).toHaveText(/No deal was found.*more operations/);
  await page.getByRole('checkbox', { name: 'Multiply' }).check();
  await expect(app.alert()).toHaveCount(0);
  await page.getByLabel('45 s').check();
  await app.click('Deal');
  await expect(page.locator('.target-number')).toHaveText(/Target [56]\d\d/);
  await expect(app.clock()).toHaveText('0:45');
  await app.open('#/numbers?preset=starter&targets=500');
  await expect(app.alert()).toContainText('No deal was found');
});

test('a worksheet prints alone, with its key on a page of its own, and its link opens the same sheet', async ({
  app,
  page,
  newTab,
}) => {
  const items = (of, name) => of.getByRole('list', { name, exact: true }).getByRole('listitem');
  await app.open('#/worksheet?preset=junior&count=20');
  await expect(items(page, 'Answers')).toHaveCount(20);
  const puzzles = await items(page, 'Puzzles').allTextContents();
  await page.getByLabel('Title').fill('4B');
  await app.reload();
  await expect(page.getByLabel('Title')).toHaveValue('4B');
  // Safari throws once the address has been changed too often.
  await page.evaluate(`history.replaceState = () => {
    delete history.replaceState;
    throw new DOMException('Too often', 'SecurityError');
  }; undefined`);
  await page.getByLabel('Title').fill('<i>4B</i>');
  await app.wait(1000);
  await page.getByLabel('Number of puzzles').fill('61');
  await expect(app.alert()).toHaveText('A sheet has 1 to 60 puzzles, not “61”.');
  const other = await newTab();
  await other.open(new URL(page.url()).hash);
  await expect(items(other.page, 'Puzzles')).toHaveText(puzzles);
  await expect(other.page.getByRole('heading', { name: '<i>4B</i> · Answers' })).toBeVisible();

  for (const count of ['2', '20']) {
    await other.page.getByLabel('Number of puzzles').fill(count);
    await expect(items(other.page, 'Answers')).toHaveCount(Number(count));
  }

  const pages = async () => String(await other.page.pdf({ format: 'A4' })).match(/\/Type \/Page\b/g).length;
  const withKey = await pages();
  await other.page.getByLabel('Answer key').uncheck();
  expect([withKey, await pages()]).toEqual([3, 2]);
  await other.page.emulateMedia({ media: 'print' });
  await expect(other.page.locator('button:visible, a:visible, input:visible')).toHaveCount(0);
});

test('two players in two tabs never mix, and one is removed without the other', async ({
  app,
  page,
  newTab,
}) => {
  await app.import(fixture('backup-v1.json'));
  await app.click('Add player');
  await app.type('Ece\n');
  await app.deal('#/numbers?tiles=8,3,75,6,2,10&target=607');
  await app.type('75*8');

  const other = await newTab();
  await other.open();
  await other.page.getByRole('button', { name: /^Playing/ }).click();
  await Promise.all([other.page.waitForEvent('load'), other.click('Ece')]);
  await expect(other.button('Playing: Ece')).toBeVisible();
  await other.win();
  await app.reload();
  await expect(app.steps()).toHaveCount(1);
  await app.type('600+10-3');
  for (const [tab, count] of [
    [app, '9 rounds'],
    [other, '1 round'],
  ]) {
    await tab.open('#/progress');
    await expect(tab.page.locator('.round-count')).toHaveText(count);
  }
  const scores = (await app.scores()).slice(-2);
  expect(scores.map(({ target, playerName }) => [target, playerName === 'Ece'])).toEqual([
    [107, true],
    [607, false],
  ]);

  await app.open('#/settings');
  await page.getByLabel('Name', { exact: true }).fill('ECE');
  await expect(app.alert()).toHaveText('There is already a player called “ECE”.');
  await app.click('Remove Ece');
  await Promise.all([page.waitForEvent('download'), app.click('Save a backup first')]);
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(
    'Exported 10 rounds. The file holds the pictures and names of 1 set, so keep it private.',
  );
  await app.click('Remove');
  await expect(other.page.getByRole('heading', { name: 'Who is playing?' })).toBeVisible();
  await other.click('Işık');
  await expect(other.page.locator('.round-count')).toHaveText('9 rounds');
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(':player:'))))
    .toEqual([]);
  expect(await page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name))).toEqual([
    'zihin',
  ]);
});

test('players go from the terminal to the browser in a backup', async ({ app, zihin }) => {
  const backup = new URL('../src/storage/fixtures/backup-v1.json', import.meta.url).pathname;
  expect(zihin.run('import', backup, '--player', 'Ada').stderr).toContain('New on this device: Ada.');
  expect(zihin.run('import', backup, '--player', 'ADA').stdout).toContain('0 new rounds');
  expect(zihin.history()).toEqual([]);
  zihin.run('export', 'all.json');
  await app.import(readFileSync(`${zihin.folder}/all.json`), /8 new rounds.*New on this device: Ada\./);
});
