import { expect, test, vi } from 'vitest';
import { runHere } from '../../../core/jobs.ts';
import { numbersJobs } from '../search/jobs.ts';
import { LookUp } from './look-up.ts';

function newLookUp() {
  const run = vi.fn(runHere(numbersJobs));
  return {
    lookUp: new LookUp({ run, cancel() {} }, vi.fn()),
    jobs: () => run.mock.calls.splice(0).map(([name]) => name),
  };
}

test('the quickest answer comes first, and the map is kept while the tiles are', async () => {
  const { lookUp, jobs } = newLookUp();
  await lookUp.ask('25 4 7', '107');
  expect(jobs()).toEqual(['solve', 'solutions', 'reachable', 'difficulties']);
  expect([lookUp.best.value.value, lookUp.all.value.length, lookUp.status.value]).toEqual([107, 1, 'idle']);
  expect(lookUp.playLink).toBe('#/numbers?tiles=25,4,7&target=107&from=solver');
  await lookUp.ask('25, 4, 7', '107');
  await lookUp.ask('25 4 7', '700');
  expect([jobs(), lookUp.map.value.reachable.has(700)]).toEqual([['solve', 'solutions'], true]);
});

test('an empty field is no problem, and a bad one is', async () => {
  const { lookUp } = newLookUp();
  await lookUp.ask('25 4 7', '');
  expect([lookUp.question.value, lookUp.best.value, lookUp.playLink]).toEqual([
    { tiles: [25, 4, 7] },
    undefined,
    undefined,
  ]);
  await lookUp.ask('25 x', '0');
  expect(lookUp.question.value).toMatchObject({
    badTiles: expect.stringContaining('“x”'),
    badTarget: expect.stringContaining('“0”'),
  });
  expect(lookUp.map.value).toBeUndefined();
});

test('answers to a question that has changed, or was cancelled, are dropped', async () => {
  const { lookUp } = newLookUp();
  await Promise.all([lookUp.ask('25 4 7', '107'), lookUp.ask('2 3', '6')]);
  expect([lookUp.best.value.value, lookUp.map.value.reachable.size]).toEqual([6, 0]);
  const asking = lookUp.ask('2 3', '5');
  lookUp.cancel();
  await asking;
  expect([lookUp.best.value, lookUp.status.value]).toEqual([undefined, 'cancelled']);
});

test('seven numbers are solved, but neither listed nor rated', async () => {
  const { lookUp, jobs } = newLookUp();
  await lookUp.ask('1 1 1 1 2 2 3', '12');
  expect([jobs(), lookUp.playLink]).toEqual([['solve', 'reachable'], undefined]);
});

test('the rules change the answer, the map and where the deal is played', async () => {
  const { lookUp } = newLookUp();
  await lookUp.ask('3 3 8 8', '24');
  expect([lookUp.best.value.steps.length, lookUp.map.value.reachable.has(192)]).toEqual([1, true]);
  await lookUp.setRules({ useAll: true });
  expect([lookUp.best.value.distance, lookUp.map.value.reachable.has(192)]).toEqual([1, false]);
  expect(lookUp.playLink).toContain('mode=24');
  await lookUp.setRules({ fractions: true });
  expect(lookUp.best.value.steps.map(({ result }) => result)).toEqual(['8/3', '1/3', 24]);
  expect([lookUp.all.value.length, lookUp.map.value, lookUp.playLink]).toEqual([1, undefined, undefined]);
  await lookUp.ask('3 3 8 8', '22');
  expect(lookUp.playLink).toContain('mode=custom&preset=classic&all=1');
  await lookUp.ask('1 2 3 4 5 6 7', '24');
  expect(lookUp.question.value.badTiles).toBe('1 to 6 numbers are needed, not 7.');
});
