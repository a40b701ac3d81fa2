import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../../core/random.ts';
import { lookSchema } from '../../../../people/drawn/look.ts';
import { distance } from '../../../../people/drawn/who.testkit.ts';
import { whoSchema } from '../../../../people/drawn/who.ts';
import { distanceAt, drawLineup } from './lineup.ts';

const levels = fc.integer({ min: 1, max: 10 });

test('the four share a skin tone, are equally far apart, and none is in the middle or the odd one out', () => {
  fc.assert(
    fc.property(fc.integer(), levels, (seed, level) => {
      const { choices, shownIn } = drawLineup(seededRandom(seed), level);
      const people = choices.map(({ who }) => who);
      expect(choices.every(({ who, look }) => v.is(whoSchema, who) && v.is(lookSchema, look))).toBe(true);
      expect(new Set(people.map(({ skin }) => skin)).size).toBe(1);
      for (const [index, who] of people.entries())
        for (const other of people.slice(index + 1))
          expect(Math.abs(distance(who, other) - distanceAt(level))).toBeLessThan(0.05);
      for (const [measure, value] of people[0].measures.entries())
        expect([2, 4]).toContain(people.filter(({ measures }) => measures[measure] === value).length);
      expect(new Set([shownIn, ...choices.map(({ look }) => look)].map(({ hair }) => hair)).size).toBe(5);
    }),
    { numRuns: 1000 },
  );
});

const LOOK_PARTS = Object.keys(lookSchema.entries);
const AVERAGE = { measures: Array(13).fill(0) };

/** Ways to score the four without having seen the face. */
const CHEATS = {
  ...Object.fromEntries([0, 1, 2, 3].map((place) => [`place ${place}`, (_, at) => Number(at === place)])),
  ...Object.fromEntries(
    LOOK_PARTS.flatMap((part) => [
      [`the same ${part}`, ({ look }, _, { shownIn }) => Number(look[part] === shownIn[part])],
      [`the first ${part}`, ({ look }) => Number(look[part]) || String(look[part]).charCodeAt(0)],
    ]),
  ),
  'the middle of the four': ({ who }, _, { choices }) =>
    -choices.reduce((sum, other) => sum + distance(who, other.who), 0),
  'the most ordinary': ({ who }) => -distance(who, AVERAGE),
  'the most of everything': ({ who }) => who.measures.reduce((sum, value) => sum + value),
};

test('no look, place or standing among the four does better or worse than a guess', () => {
  fc.assert(
    fc.property(fc.integer(), levels, (seed, level) => {
      const random = seededRandom(seed);
      const lineups = Array.from({ length: 3000 }, () => drawLineup(random, level));
      for (const [cheat, score] of Object.entries(CHEATS)) {
        const wins = lineups.filter((lineup) => {
          const scores = lineup.choices.map((choice, place) => score(choice, place, lineup));
          return scores.indexOf(Math.max(...scores)) === lineup.answer;
        });
        // Four and a half standard errors.
        expect(Math.abs(wins.length / lineups.length - 0.25), cheat).toBeLessThan(0.036);
      }
    }),
    { numRuns: 4 },
  );
});
