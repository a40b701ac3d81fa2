// Renders the app's icons and the README's screenshot. Run it when either would change.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { launchOptions } from './browser.ts';

const PHONE = { width: 360, height: 640 };
const browser = await chromium.launch(launchOptions());

async function render(path: string, width: number, height: number, html: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<style>body{margin:0}svg{display:block}</style>${html}`);
  await page.screenshot({ path, omitBackground: true });
}

const icon = readFileSync('src/web/public/icon.svg', 'utf8');
for (const size of [192, 512]) await render(`src/web/public/icon-${size}.png`, size, size, icon);
// The system cuts this one to its own shape, so its background runs to the corners.
await render('src/web/public/icon-maskable.png', 512, 512, icon.replace(' rx="14"', ''));

const page = await browser.newPage({
  viewport: PHONE,
  locale: 'en',
  reducedMotion: 'reduce',
  deviceScaleFactor: 2,
});
const app = pathToFileURL('dist/zihin.html').href;
const shots: Buffer[] = [];
const shoot = async (selector: string): Promise<void> => {
  await page.locator(selector).first().waitFor();
  shots.push(await page.screenshot());
};
await page.goto(`${app}#/numbers?tiles=8,3,75,6,2,10&target=607`);
await page.locator('.tile').first().waitFor();
await page.keyboard.type('75*8+10-');
await shoot('.draft');
await page.keyboard.type('3');
await shoot('.good-way');
await page.emulateMedia({ colorScheme: 'dark' });
await page.goto(`${app}#/recall`);
await page.getByRole('button', { name: 'Start' }).click();
for (let round = 1; round <= 4; round++) {
  const names: string[] = [];
  const face = page.locator('.on-show img');
  for (; names.length < (round < 4 ? round : 2); await page.keyboard.press('ArrowRight')) {
    names.push((await face.getAttribute('alt')) ?? '');
  }
  if (round < 4) await page.keyboard.type(`${names.join('\n')}\n\n`);
}
await page.mouse.move(0, 0);
await shoot('.on-show');

const frames = shots.map((shot) => `<img src="data:image/png;base64,${shot.toString('base64')}">`);
const style = `img{width:${PHONE.width}px;margin:11px;border:1px solid #8886;border-radius:20px;float:left}`;
await render(
  'docs/screenshot.png',
  3 * (PHONE.width + 24),
  PHONE.height + 24,
  `<style>${style}</style>${frames.join('')}`,
);
await browser.close();
