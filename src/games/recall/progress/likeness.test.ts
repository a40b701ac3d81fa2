import { expect, test } from 'vitest';
import { seededRandom } from '../../../core/random.ts';
import { MEASURES } from '../../../people/drawn/who.ts';
import { observer, playLikeness } from '../rules/likeness/likeness.testkit.ts';
import { overlookedFeatures } from './likeness.ts';

const random = seededRandom(5);
const history = (games, blindTo = []) =>
  Array.from({ length: games }, () =>
    playLikeness(
      random,
      observer(
        random,
        6,
        blindTo.map((measure) => MEASURES.indexOf(measure)),
      ),
    ),
  );
const players = (...given) => Array.from({ length: 30 }, () => overlookedFeatures(history(...given)));

test('a few misses name nothing', () => {
  expect(overlookedFeatures(history(1, ['noseLength', 'noseWidth']))).toBeUndefined();
});

test('most who never look at noses are told so, and few who look everywhere are told anything', () => {
  const told = players(30, ['noseLength', 'noseWidth']).flat();
  expect(told.filter((feature) => feature === 'nose').length).toBeGreaterThan(15);
  expect(told.filter((feature) => feature !== 'nose').length).toBeLessThan(3);
  expect(players(30).flat().length).toBeLessThan(5);
});
