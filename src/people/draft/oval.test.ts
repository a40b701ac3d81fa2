import { expect, test } from 'vitest';
import { answered, called, folder, updated } from '../sets/sets.testkit.ts';
import { uniteSets } from '../sets/unite.ts';
import { draftOf } from './draft.ts';
import { crop, placeOval } from './edits.ts';

const OVAL = { x: 0.1, y: 0.4, height: 0.3 };
const editingAda = (set, edit) => {
  const draft = draftOf(set);
  return answered(edit(draft.rows[0].photos[0])(draft));
};

test('a placed oval outlasts a merge and a renamed file, but not a crop or a new photo', () => {
  const before = folder('Ada', 'Berk');
  const set = editingAda(before, (photo) => placeOval(photo, OVAL));
  const ovalIn = (now, name = 'Ada') => called(now, name).pictures[0].oval;
  expect([ovalIn(set), ovalIn(set, 'Berk')]).toEqual([OVAL, undefined]);
  expect(uniteSets(before, set).pictures).toEqual(set.pictures);
  expect(ovalIn(updated(set, 'Ada Öz=Ada', 'Berk'), 'Ada Öz')).toEqual(OVAL);
  expect(ovalIn(updated(set, 'Ada=retaken', 'Berk'))).toBeUndefined();
  const sheet = { cut: () => 'data:image/png;base64,AAAA' };
  expect(ovalIn(editingAda(set, (photo) => crop(photo, sheet, {})))).toBeUndefined();
});
