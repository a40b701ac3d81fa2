// What Progress shows in the first minutes, and what it makes of matches played alone.
import { PRESETS } from '../src/solver/dealing/recipe.ts';
import { expect, fixture, test } from './app.ts';

const card = (page, title) => page.locator('.trend', { has: page.getByRole('heading', { name: title }) });

test('a chart waits for its fifth point and the rating for its tenth round, and each says so', async ({
  app,
  page,
}) => {
  const [rating, hits] = [card(page, 'Rating'), card(page, 'Exact hits')];
  let played = 0;
  const playUpTo = async (count) => {
    for (; played < count; played++) {
      const [times, plus] = [2 + (played % 5), played < 5 ? 7 : 8];
      await app.deal(`#/numbers?tiles=100,${times},${plus},1,9,10&target=${100 * times + plus}`);
      await app.type(`100*${times}+${plus}`);
      await app.expectRounds(played + 1);
    }
    await app.open('#/progress');
  };
  await playUpTo(4);
  await expect(rating).toHaveText('RatingYour rating appears after 6 more rounds of Classic or Relaxed.');
  await expect(hits).toHaveText('Exact hits100%The chart appears after 1 more result.');
  await playUpTo(5);
  await expect(hits.getByRole('img')).toBeVisible();
  await playUpTo(9);
  await expect(rating).toHaveText('RatingYour rating appears after 1 more round of Classic or Relaxed.');
  await playUpTo(10);
  await expect(rating.locator('.figure')).toHaveText(/^\d{4}$/);
  for (const each of [rating, hits]) await expect(each.getByRole('img')).toBeVisible();
});

test('one table holds the rounds of Bir İşlem and the matches that an earlier release stored', async ({
  app,
  page,
}) => {
  const stored = JSON.parse(fixture('match-v2.json'));
  const rounds = [
    { large: 1, most: 10, points: [7] },
    { large: 4, most: 10, points: [0] },
    { large: 0, most: 7, points: [7] },
  ];
  const alone = (id, seconds) => ({
    ...stored,
    id,
    puzzle: { ...stored.puzzle, players: ['Ada'], custom: { recipe: PRESETS.countdown, seconds } },
    result: { rounds },
  });
  const backup = {
    ...JSON.parse(fixture('backup-v1.json')),
    name: null,
    scores: [],
    packs: [],
    settings: {},
  };
  await app.import(JSON.stringify({ ...backup, rounds: [alone('a', 30), alone('b', 60)] }));
  await app.win();
  await app.open('#/progress');
  await expect(page.getByRole('list', { name: 'Success by large numbers' }).getByRole('listitem')).toHaveText(
    [/^1 large\s+50% · 1 of 2/, /^4 large Weakest 0% · 0 of 1/],
  );
});
