// Renders the app's icons, and the pictures of the README and the manual. Run it when any would change.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { seededRandom } from '../src/core/random.ts';
import { drawLineup } from '../src/games/recall/rules/likeness/lineup.ts';
import { drawPortrait } from '../src/people/drawn/portrait.ts';
import { launchOptions } from './browser.ts';

const PHONE = { width: 360, height: 640 };
const browser = await chromium.launch(launchOptions());

async function render(width: number, height: number, html: string, path?: string): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<style>body{margin:0}svg{display:block}</style>${html}`);
  return page.screenshot({ path, omitBackground: true });
}

const icon = readFileSync('src/web/public/icon.svg', 'utf8');
for (const size of [192, 512]) await render(size, size, icon, `src/web/public/icon-${size}.png`);
// The system cuts this one to its own shape, so its background runs to the corners.
await render(512, 512, icon.replace(' rx="14"', ''), 'src/web/public/icon-maskable.png');

const page = await browser.newPage({
  viewport: PHONE,
  locale: 'en',
  reducedMotion: 'reduce',
  deviceScaleFactor: 2,
});
// The same people every time.
await page.addInitScript('{ let n = 11; crypto.getRandomValues = (words) => words.fill(n++); }');
const press = (name: string): Promise<void> => page.getByRole('button', { name, exact: true }).press('Enter');

async function open(link: string, selector: string): Promise<void> {
  await page.goto(pathToFileURL('dist/zihin.html').href + link);
  await page.locator(selector).first().waitFor();
}

async function shoot(selector: string): Promise<Buffer> {
  await page.locator(selector).first().waitFor();
  await page.evaluate('document.activeElement.blur()');
  return page.screenshot();
}

async function sideBySide(name: string, ...shots: Buffer[]): Promise<void> {
  const frames = shots.map((shot) => `<img src="data:image/png;base64,${shot.toString('base64')}">`);
  const style = `img{width:${PHONE.width}px;margin:11px;border:1px solid #8886;border-radius:20px;float:left}`;
  const html = `<style>${style}</style>${frames.join('')}`;
  await render(shots.length * (PHONE.width + 24), PHONE.height + 24, html, `docs/pictures/${name}.png`);
}

await open('#/numbers?tiles=8,3,75,6,2,10&target=607', '.tile');
await page.keyboard.type('75*8+10-');
const board = await shoot('.draft');
await page.keyboard.type('3');
const win = await shoot('.good-way');

// The round that the manual works through.
await open('#/numbers?tiles=50,8,4,7,2,9&target=483&mode=relaxed', '.tile');
await page.keyboard.type('hh');
const hint = await shoot('[data-rung="2/3"]');
await page.keyboard.type('50*8 ');
await press('Accept');
const miss = await shoot('.remark');
await page.locator('.review-button').press('Enter');
await sideBySide('round', hint, miss, await shoot('.best-solution'));

await page.emulateMedia({ colorScheme: 'dark' });
await open('#/recall?mode=likeness&interval=10', '.recall-hero');
await press('Start');
let likeness: Buffer[] = [];
while (!(await page.locator('.likeness-miss').isVisible())) {
  const shown = await shoot('.likeness-stage .drawn-person');
  await page.keyboard.press('ArrowRight');
  likeness = [shown, await shoot('.likeness-choices')];
  await page.keyboard.press('1');
  await page.keyboard.press('ArrowRight');
}
await sideBySide('likeness', ...likeness, await shoot('.likeness-miss'));
await sideBySide('zihin', board, win, ...likeness.slice(1));

await page.emulateMedia({ colorScheme: 'light' });
await open('#/names', '.names-hero');
const random = seededRandom(4);
const photos = [];
for (const name of ['IMG_0412', 'Ada_Kaya', 'Nora_Hale', 'Marcus_Boyd']) {
  const [portrait = ''] = drawLineup(random, 5).choices.map(({ who, look }) => drawPortrait(who, look));
  photos.push({ name: `${name}.png`, mimeType: 'image/png', buffer: await render(672, 840, portrait) });
}
await page.getByLabel('Choose pictures').setInputFiles(photos);
const whoIsWho = await shoot('.person-card');
await page.getByRole('textbox', { name: 'Name', exact: true }).first().fill('Lena Marsh');
await press('Save set');
await press('Keep on this device');
await page.getByText('is ready').waitFor();
await press('Start');
const meeting = await shoot('.meeting');
while (!(await page.locator('.choosing').isVisible())) await press('Next');
await sideBySide('names', whoIsWho, meeting, await shoot('.choosing'));
await browser.close();
