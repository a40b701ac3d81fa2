import { expect, test } from 'vitest';
import { EDITIONS, editionNamed, FULL } from './editions.ts';
import { dailyLink, impliedBy } from './link.ts';
import { readRequest } from './request.ts';

const DAY = '2026-03-08';
const STARTER = editionNamed('starter');

function follow(link, own) {
  const params = new URLSearchParams(link.split('?')[1]);
  const request = readRequest(
    Object.fromEntries(params),
    { date: DAY, edition: impliedBy(params, own) },
    DAY,
  );
  return request.ok ? request.value : request.reason;
}

test('the day under way is taken only if none is asked for', () => {
  const underWay = { date: '2026-03-07', edition: FULL };
  const dates = [{}, { date: '2026-01-01' }].map((asked) => readRequest(asked, underWay, DAY).value.date);
  expect(dates).toEqual(['2026-03-07', '2026-01-01']);
});

test.each([
  ['date=2026-03-09', 'not out yet'],
  ['date=2026-02-30', 'is not a date'],
  ['part=11', 'parts 1 to 6'],
  ['stage=junior&part=4', 'parts 1 to 3'],
  ['stage=senior', 'starter, junior, full'],
])('%s is refused', (query, reason) => {
  expect(follow(`#/daily?${query}`, FULL)).toContain(reason);
});

test('a child gets their own daily, but a link from before stages still opens the full one', () => {
  const links = ['#/daily', '#/daily?date=2026-03-08', '#/daily?part=6'];
  expect(links.map((link) => follow(link, STARTER).edition.stage)).toEqual(['starter', 'full', 'full']);
});

test('every address opens what it was made for, and a shared one does so for everyone', () => {
  for (const edition of EDITIONS)
    for (const own of EDITIONS)
      for (const date of [DAY, '2026-03-01']) {
        expect(follow(dailyLink({ date, edition }), own)).toEqual({ date, edition });
        for (const first of [undefined, ...edition.parts]) {
          const link = dailyLink({ date, edition }, { date: DAY, edition: own }, first);
          expect(follow(link, own)).toEqual({ date, edition, first });
        }
      }
});
