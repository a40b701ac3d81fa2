/** Counts the tasks that hold up the page as screens change, here and in any builds that `AGAINST` names. */
import { APP, launch, longTasksDuring, SLOWDOWN } from './harness.ts';
import { otherBuilds } from './other-builds.ts';
import { playRecall, winRounds, withGame } from './playing.ts';
import { heading, report } from './report.ts';

const MOST = 10;

const browser = await launch();
for (const { name, page: app } of [{ name: 'Ours', page: APP }, ...otherBuilds()]) {
  heading(`${name}: tasks over 50 ms in Chromium ${browser.version()}, CPU throttled ${SLOWDOWN}×`);
  const numbers = await withGame(browser, (page) => longTasksDuring(page, () => winRounds(page, 20)), {
    app,
  });
  const recall = await withGame(browser, playRecall, { app });
  report('In 20 rounds won, with undos and reviews', numbers.length, '');
  report('In 12 rounds of Recall', recall.length, '');
  report('In all', numbers.length + recall.length, '', app === APP ? MOST : undefined);
  report('The longest', Math.max(0, ...numbers, ...recall), 'ms');
}
await browser.close();
