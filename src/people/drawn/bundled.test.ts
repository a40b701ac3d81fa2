import * as v from 'valibot';
import { expect, test } from 'vitest';
import { idOf } from '../../core/random.ts';
import { en } from '../messages/en.ts';
import { tr } from '../messages/tr.ts';
import { zh } from '../messages/zh.ts';
import { bundledPeople } from './bundled.ts';
import { distance } from './who.testkit.ts';
import { whoSchema } from './who.ts';

const people = bundledPeople().map(({ who }) => who);

test('the sixteen are far apart, four to a skin tone, and never change', () => {
  expect(people.filter((who) => v.is(whoSchema, who))).toHaveLength(16);
  const gaps = people.flatMap((who, index) => people.slice(0, index).map((other) => distance(who, other)));
  expect(Math.min(...gaps)).toBeGreaterThan(8);
  for (const { skin } of people) expect(people.filter((other) => other.skin === skin)).toHaveLength(4);
  expect(idOf(JSON.stringify(people))).toBe('1ap99m3');
});

test('each language has a name for each', () => {
  expect([en, tr, zh].map(({ drawnNames }) => new Set(drawnNames).size)).toEqual([16, 16, 16]);
});
