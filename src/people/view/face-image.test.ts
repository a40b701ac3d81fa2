import { expect, test } from 'vitest';
import { removePerson } from '../sets/edit.ts';
import { edited, folder, updated } from '../sets/sets.testkit.ts';
import { picturesOf } from './face-image.tsx';

test('in a past round, a retaken picture is still its person’s, and one who left is said to have', () => {
  const before = folder('Ada', 'Berk', 'Can');
  const set = updated(edited(before, removePerson(before.people[2])), 'Ada', 'Berk=retaken');
  const { name } = picturesOf(`pack:${set.id}`, [set]);
  expect(before.people.map(({ pictures }) => name(pictures[0].id))).toEqual(['Ada', 'Berk', 'Removed']);
});
