import { expect, test } from 'vitest';
import { courseAim, practised } from '../../../../bench/simulations.ts';
import { IDEAS } from '../../../solver/model/idea-names.ts';
import { courseOf } from './course.ts';

const [DAY, NEXT_DAY] = ['2026-03-08', '2026-03-09'];

/** From such as `{ near: '1101' }`, where 1 is a puzzle solved unaided. */
const historyOf = (marks) =>
  Object.entries(marks)
    .flatMap(([idea, row]) => [...row].map((mark) => [idea, mark === '1']))
    .map(([idea, solved], index) => practised(idea, solved, index));

test.each([
  ['', 'new'],
  ['111', 'learning'],
  ['1111', 'mastered'],
  ['0010111', 'mastered'],
  ['111110', 'mastered'],
  ['1111100', 'learning'],
])('after “%s” an idea is %s', (near, stage) => {
  expect(courseOf(historyOf({ near }), DAY).ideas[0].stage).toBe(stage);
});

test('a hint or a second attempt masters nothing', () => {
  const wins = historyOf({ near: '1111' });
  const last = wins.pop();
  for (const spoilt of [{ origin: 'retry' }, { result: { ...last.result, hints: 1 } }])
    expect(courseOf([...wins, { ...last, ...spoilt }], DAY).ideas[0].stage).toBe('learning');
});

test('next come the due puzzles, else the weakest idea met, else the next new one, else practice', () => {
  const next = (marks, day = DAY) => {
    const { next } = courseOf(historyOf(marks), day);
    return next.idea ?? next;
  };
  const mixed = { near: '1110', tens: '0010', family: '0' };
  expect([next({}), next({ [IDEAS[0]]: '1111' })]).toEqual(IDEAS.slice(0, 2));
  expect([next({ ...mixed, tens: '00010' }), next(mixed, NEXT_DAY)]).toEqual(['tens', 'due']);
  expect(next(Object.fromEntries(IDEAS.map((idea) => [idea, '1111'])))).toBe('practice');
});

test('a child’s course has no ideas, and none of the full game’s misses', () => {
  expect(courseOf(historyOf({ near: '0' }), NEXT_DAY, 'junior')).toEqual({
    due: [],
    ideas: [],
    next: 'practice',
  });
});

test.each(IDEAS)('players who are weak at %s are sent there more than anywhere else', (idea) => {
  expect(courseAim(idea, 8).mostOften).toBeGreaterThanOrEqual(0.75);
});
