import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { ok } from '../../core/result.ts';
import { quotaError } from '../../storage/player.testkit.ts';
import { Editor } from '../draft/editor.ts';
import { rename, setApart } from '../draft/edits.ts';
import { withoutPhotos } from '../draft/listed.ts';
import { write } from '../sets/edit.ts';
import { titleOf } from '../sets/picture-set.ts';
import { testSets } from '../sets/sets.testkit.ts';
import { Importer } from './importer.ts';
import { whySkipped } from './skipped.ts';

/** Here a picture is any text that begins with `face`. `replies` say in turn whether to keep a first set. */
function importing({ replies = [], isExposed = false, onDecode = () => undefined } = {}) {
  const sets = testSets();
  const editor = new Editor(sets, isExposed);
  editor.keeping.subscribe((keeping) => keeping?.answer(replies.shift()));
  const importer = new Importer(sets, editor, {
    async scaleDown(blob) {
      onDecode(importer);
      const text = await blob.text();
      if (!text.startsWith('face')) throw new Error('No picture');
      return ok(`data:image/png;base64,${Buffer.from(text).toString('base64')}`);
    },
    boxesIn: async () => [],
    sheetOf: async (_, about) => about,
  });
  const give = (name, contents) =>
    importer.take({
      name,
      files: Object.entries(contents).map(([path, content]) => ({
        path,
        size: () => content.length,
        read: async () => new Blob([content]),
      })),
    });
  const choose = (name, ...people) => give(name, faces(...people));
  const listed = () => sets.all.value.map((set) => `${titleOf(set)}: ${set.people.map(({ name }) => name)}`);
  const drafted = () => editor.draft.rows.map(({ name, photos }) => `${name}: ${photos[0].source}`);
  const told = () => {
    const { why, skipped } = importer.stage.value;
    return [why ?? [], skipped.map((file) => `${file.path}: ${whySkipped(file)}`)].flat();
  };
  return {
    sets,
    editor,
    importer,
    give,
    choose,
    listed,
    drafted,
    told,
    save: () => importer.save(editor.draft),
  };
}

const faces = (...names) => Object.fromEntries(names.map((name) => [`${name}.png`, `face ${name}`]));
const zipped = (contents) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(contents).map(([path, text]) => [path, Buffer.from(text)]))),
  );
const LIST = 'ID,Name\n4023,Can Öz\n4017,"Kaya, Ada"\n4102,Lena Marsh\n4020,Berk Ak\n';

test('loose pictures chosen a second time are offered to the set of loose pictures, or make another', async () => {
  const { choose, listed, editor, save } = importing();
  await choose('', 'Ada', 'Berk');
  await choose('', 'Ada', 'Berk');
  await choose('', 'Can', 'Deniz');
  expect(listed()).toEqual(['Your own: Ada,Berk']);
  await save();
  await choose('', 'Ece', 'Filiz');
  editor.edit(rename(editor.draft.rows[0].key, 'Ece Su'));
  editor.edit(setApart);
  await save();
  expect(listed()).toEqual(['Your own: Ada,Berk,Can,Deniz', 'Your own (2): Ece Su,Filiz']);
});

test('a changed folder may be kept beside its set, under a name and an id of its own', async () => {
  const { choose, listed, editor, save } = importing();
  await choose('Class', 'Ada', 'Berk');
  await choose('Class', 'Ada', 'Can');
  editor.edit(setApart);
  await save();
  await choose('Class', 'Ada', 'Can');
  expect([listed(), editor.draft]).toEqual([['Class: Ada,Berk', 'Class (2): Ada,Can'], undefined]);
});

test('a zip or a folder updates the set that has most of its people, and not one that only has its name', async () => {
  const { give, listed, save } = importing();
  await give('', { 'photos.zip': zipped(faces('Ada', 'Berk', 'Can')) });
  await give('', { 'photos.zip': zipped({ ...faces('Ece', 'Filiz'), 'Ada.png': 'face of another' }) });
  await give('', { 'download.zip': zipped(faces('7B/Berk', '7B/Can', '7B/Deniz')) });
  await save();
  await give('January', faces('Berk', 'Can', 'Deniz', 'Gül'));
  await save();
  expect(listed()).toEqual(['photos: Berk,Can,Deniz,Gül', 'photos (2): Ada,Ece,Filiz']);
});

test('a set that storage has no room for is marked as not saved', async () => {
  const { sets, choose, importer } = importing();
  sets.backend.update = () => Promise.reject(quotaError());
  await choose('Class', 'Ada', 'Berk');
  expect(sets.unkept.value.get(importer.stage.value.id)).toBe('refused');
});

test('where other pages can read storage, a set is stored only once the player has agreed to one', async () => {
  const replies = [undefined, 'visit', 'keep', 'never asked'];
  const { sets, choose, listed } = importing({ replies, isExposed: true });
  await choose('Cancelled', 'Ada', 'Berk');
  await choose('Held', 'Ada', 'Berk');
  const [held] = sets.all.value;
  await sets.edit(held.id, write(held, held.people[0], 'name', 'Ada Kaya'));
  await choose('Kept', 'Can', 'Deniz');
  await choose('Later', 'Ece', 'Filiz');
  await sets.saveRefused();
  await sets.load();
  expect(replies).toEqual(['never asked']);
  expect(listed()).toEqual(['Held: Ada Kaya,Berk', 'Kept: Can,Deniz', 'Later: Ece,Filiz']);
  expect([...sets.backend.records.values()].map(({ name }) => name)).toEqual(['Kept', 'Later']);
  expect(sets.held()).toMatchObject([{ name: 'Held' }]);
});

test.each([
  ['loose', (contents) => contents],
  ['zipped', (contents) => ({ export: zipped({ ...contents, '__MACOSX/._4017.png': 'x' }) })],
])('photos and a list, %s, are joined by their numbers, and nothing is saved yet', async (_, packed) => {
  const { give, drafted, editor, listed } = importing();
  await give('', packed({ ...faces('4017', '4020', '4023', '4999'), '7B.csv': LIST }));
  expect(drafted()).toEqual([': 4999', 'Ada Kaya: 4017', 'Berk Ak: 4020', 'Can Öz: 4023']);
  expect([withoutPhotos(editor.draft), listed()]).toEqual([['Lena Marsh'], []]);
});

test('a list that is chosen after its photos names them', async () => {
  const { give, drafted } = importing();
  await give('7B', faces('4017', '4020'));
  await give('', { 'a.csv': LIST });
  expect(drafted()).toEqual(['Ada Kaya: 4017', 'Berk Ak: 4020']);
});

test('one picture under several pupils’ numbers is nobody’s', async () => {
  const { give, drafted, editor } = importing();
  await give('', {
    ...faces('4017', '4020'),
    '4023.png': 'face blank',
    '4102.png': 'face blank',
    'a.csv': LIST,
  });
  expect([drafted(), withoutPhotos(editor.draft)]).toEqual([
    ['Ada Kaya: 4017', 'Berk Ak: 4020'],
    ['Can Öz', 'Lena Marsh'],
  ]);
});

test.each([
  ['matches no photo', { ...faces('IMG_0001', 'IMG_0002'), 'a.csv': LIST }],
  [
    'another list contradicts',
    { ...faces('4017', '4020'), 'a.csv': LIST, 'b.csv': LIST.replace('Berk', 'Ece') },
  ],
])('a list that %s names nobody, and is offered', async (_, contents) => {
  const { give, editor } = importing();
  await give('', contents);
  expect(editor.draft).toMatchObject({ rows: [{ name: '' }, { name: '' }], list: { path: 'a.csv' } });
});

const ZIP = zipped(faces('Ada', 'Berk'));
/** The zip with a field of its first entry changed, in the directory at its end. */
function altered(change) {
  const zip = Buffer.from(ZIP);
  change(zip, zip.indexOf('PK\x01\x02'));
  return zip;
}

test.each([
  ['a.zip', ZIP.subarray(0, -30), /damaged, or not a zip/],
  ['a.zip', '<html>Sign in</html>', /damaged, or not a zip/],
  ['a.zip', altered((zip, entry) => zip.writeUInt16LE(1, entry + 8)), /has a password; unpack it/],
  ['a.zip', altered((zip, entry) => zip.writeUInt32LE(2 ** 29, entry + 24)), /over 500 MB once unpacked/],
  ['a.zip', altered((zip, entry) => zip.writeUInt16LE(12, entry + 10)), /packed in a way/],
  ['a.zip', zipped({}), /holds no files/],
  ['a.docx', zipped({ '[Content_Types].xml': '', 'word/media/image1.png': 'face' }), /save it as a PDF/],
  ['a.pdf', { length: 2 ** 28 }, /over 200 MB/],
  ['a.jpg', '\0\0\0\x18ftypheic', /HEIC/],
])('%s is refused with its cause, and what was typed stays (%#)', async (path, content, cause) => {
  const { choose, give, editor, told, drafted } = importing();
  await choose('Class', 'IMG_0001', 'Berk');
  editor.edit(rename(editor.draft.rows[0].key, 'Ada'));
  await give('', { [path]: content });
  expect(told()).toEqual([expect.stringMatching(cause)]);
  expect(drafted()).toEqual(['Ada: IMG_0001', 'Berk: Berk']);
});

test('a list by itself says what it lacks', async () => {
  const { give, told } = importing();
  await give('', { '7B.csv': LIST });
  expect(told()).toEqual([expect.stringContaining('“7B.csv” is a list with no photos')]);
});

test('names that a zip holds in a Windows code page are read, and marked for a look', async () => {
  const { give, editor } = importing();
  const names = ['何子轩', '李小明', '欧阳娜'];
  const stand = (index) => `name-${index}`;
  const zip = names.reduce(
    (text, name, index) =>
      text.replaceAll(`${stand(index)}.`, `${iconv.encode(name, 'gbk').toString('latin1')}.`),
    zipped(faces(...names.map((_, index) => stand(index)))).toString('latin1'),
  );
  await give('', { 'a.zip': Buffer.from(zip, 'latin1') });
  expect(editor.draft.rows.map(({ name, namedBy }) => `${name} ${namedBy}`)).toEqual(
    names.map((name) => `${name} doubtful`),
  );
});

test('a picture is known by its content; of duplicates the plainest name stays, and strays are ignored', async () => {
  const { give, listed, told } = importing();
  const copies = ['Olivia - Copy.jpg', 'Copy of Olivia.jpg', 'IMG_0001.jpg', 'Olivia (1).jpg', 'Olivia.JPG'];
  await give('Class', {
    ...Object.fromEntries(copies.map((path) => [path, 'face a'])),
    'Berk.jfif': 'face b',
    Can: 'face c',
    'Ece.HEIC': 'b',
    'list.doc': 'c',
    '__MACOSX/Olivia.jpg': 'face d',
    'Ada/._1.jpg': 'face e',
    'Ada/Thumbs.db': 'f',
  });
  expect(listed()).toEqual(['Class: Berk,Can,Olivia']);
  expect(
    told()
      .map((line) => line.replace(/.*: /, ''))
      .sort(),
  ).toEqual([
    'HEIC, which must be converted first',
    ...Array(4).fill('a duplicate'),
    'not a readable picture',
  ]);
});

test('200 pictures are read, 201 are refused, and far more are refused unread', async () => {
  const many = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.png`, `face${'x'.repeat(n)}`]));
  let decoded = 0;
  const { give, told, editor } = importing({ onDecode: () => decoded++ });
  await give('Class', many(900));
  expect([told(), decoded]).toEqual([['A set needs 2 to 200 pictures; this has 900.'], 0]);
  await give('Class', many(201));
  expect(told()).toEqual(['A set needs 2 to 200 pictures; this has 201.']);
  await give('Class', { ...many(200), 'copy.png': 'face' });
  expect(editor.draft.rows).toHaveLength(200);
});

test('a cancelled reading stops at the picture in hand', async () => {
  let decoded = 0;
  const { choose, importer, listed } = importing({ onDecode: ({ cancel }) => ++decoded === 2 && cancel() });
  await choose('Class', 'Ada', 'Berk', 'Can');
  expect([importer.stage.value.name, decoded, listed()]).toEqual(['cancelled', 2, []]);
});
