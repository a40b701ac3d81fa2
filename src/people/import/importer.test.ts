import { expect, test } from 'vitest';
import { ok } from '../../core/result.ts';
import { quotaError } from '../../storage/player.testkit.ts';
import { write } from '../sets/edit.ts';
import { titleOf } from '../sets/picture-set.ts';
import { testSets } from '../sets/sets.testkit.ts';
import { Importer } from './importer.ts';

/** `replies` answer the importer's questions in turn; `asked` notes what they were. */
function importing(replies = [], { isExposed = false } = {}) {
  const sets = testSets();
  const scale = async (blob) =>
    ok(`data:image/png;base64,${Buffer.from(await blob.text()).toString('base64')}`);
  const importer = new Importer(sets, { scale, isExposed, onReady: () => undefined });
  const asked = [];
  importer.stage.subscribe((stage) => {
    if (!stage?.answer) return;
    asked.push(stage.name);
    stage.answer(replies.shift());
  });
  const choose = (name, ...people) =>
    importer.addFolder({
      name,
      files: people.map((each) => ({
        path: `${each}.png`,
        size: () => 1,
        read: async () => new Blob([each]),
      })),
    });
  const listed = () => sets.all.value.map((set) => `${titleOf(set)}: ${set.people.map(({ name }) => name)}`);
  return { sets, importer, asked, choose, listed };
}

test.each([
  [['new', 'new'], ['Your own: Ada,Berk,Can,Deniz']],
  ['keepBoth', ['Your own: Ada,Berk', 'Your own (2): Can,Deniz']],
  [undefined, ['Your own: Ada,Berk']],
])('loose pictures chosen a second time, answered with %j, give %j', async (reply, expected) => {
  const { choose, listed, asked } = importing([reply]);
  await choose('', 'Ada', 'Berk');
  await choose('', 'Ada', 'Berk');
  await choose('', 'Can', 'Deniz');
  expect([asked, listed()]).toEqual([['review'], expected]);
});

test('a changed folder may be kept beside its set, under a name and an id of its own', async () => {
  const { choose, listed } = importing(['keepBoth']);
  await choose('Class', 'Ada', 'Berk');
  await choose('Class', 'Ada', 'Can');
  await choose('Class', 'Ada', 'Can');
  expect(listed()).toEqual(['Class: Ada,Berk', 'Class (2): Ada,Can']);
});

test('a set that storage has no room for is marked as not saved', async () => {
  const { sets, choose, importer } = importing();
  sets.backend.update = () => Promise.reject(quotaError());
  await choose('Class', 'Ada', 'Berk');
  expect(sets.unkept.value.get(importer.stage.value.id)).toBe('refused');
});

test('where other pages can read storage, a set is stored only once the player has agreed to one', async () => {
  const { sets, choose, asked, listed } = importing([undefined, 'visit', 'keep'], { isExposed: true });
  await choose('Cancelled', 'Ada', 'Berk');
  await choose('Held', 'Ada', 'Berk');
  const [held] = sets.all.value;
  await sets.edit(held.id, write(held, held.people[0], 'name', 'Ada Kaya'));
  await choose('Kept', 'Can', 'Deniz');
  await choose('Later', 'Ece', 'Filiz');
  await sets.saveRefused();
  await sets.load();
  expect(asked).toEqual(['keeping', 'keeping', 'keeping']);
  expect(listed()).toEqual(['Held: Ada Kaya,Berk', 'Kept: Can,Deniz', 'Later: Ece,Filiz']);
  expect([...sets.backend.records.values()].map(({ name }) => name)).toEqual(['Kept', 'Later']);
  expect(sets.held()).toMatchObject([{ name: 'Held' }]);
});
