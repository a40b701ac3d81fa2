import { expect, test } from 'vitest';
import { ok } from '../../core/result.ts';
import { readFiles } from '../import/read-files.ts';
import { groupByPerson } from './file-names.ts';

const people = (...sources) =>
  groupByPerson(sources.map((source) => ({ source }))).map(({ name, files }) => `${name}:${files.length}`);

test.each([
  [['Ada', 'Ada 1', 'Ada (2)', 'ada_3', 'Ada-04', 'Ada5', 'Ada/IMG_0412', 'Ada/at the zoo'], ['Ada:8']],
  [['Olivia - Copy', 'Olivia - Copy (2)', 'Copy of Olivia', 'Olivia copy 2', 'Olivia - Kopya'], ['Olivia:5']],
  [
    ['Win', 'Sam 2026', 'Emma2026'],
    ['Win:1', 'Sam 2026:1', 'Emma2026:1'],
  ],
  [['王芳', '王芳1', '王芳（2）', '王芳 - 副本'], ['王芳:4']],
  [['Işık_Yılmaz', 'IŞIK  YILMAZ 2'], ['Işık Yılmaz:2']],
  [
    ['04 Ali', '17_Ali'],
    ['Ali:1', 'Ali:1'],
  ],
  [
    ['Girls/Ece/1', 'Girls/Ece/2', 'DCIM/Can'],
    ['Ece:2', 'Can:1'],
  ],
  [
    ['Imge', 'Imogen', 'Pia', 'Picasso', 'Abe', 'R2D2'],
    ['Imge:1', 'Imogen:1', 'Pia:1', 'Picasso:1', 'Abe:1', 'R2D2:1'],
  ],
])('%j are %j', (sources, expected) => {
  expect(people(...sources, 'Other')).toEqual([...expected, 'Other:1']);
});

test('what a camera or an app named is nobody, and is not grouped', () => {
  const sources = [
    ...'IMG_0412 IMG_0413 IMG_E0413 DSC01234 DSCF0001 P1010001 PXL_20260901_083015123.MP IMG-20260901-WA0001 20260901_083015 7'.split(
      ' ',
    ),
    ...[
      'image (3)',
      'photo',
      'WhatsApp Image 2026-09-01 at 08.30.15',
      'Screenshot 2026-09-01',
      '微信图片_20260901',
      '100CANON/IMG_0001',
    ],
    ...'_MG_0412 CIMG0412 WIN_20260901_08_30_15_Pro IMGP0412 PICT0001 SAM_0412 0B4A0412'.split(' '),
    '3f2504e0-4f89-11d3-9a0c-0305e82c3301',
  ];
  expect(people(...sources)).toEqual(sources.map(() => ':1'));
});

test('numbered files with nobody else are different people', () => {
  expect(people('Pupil 1', 'Pupil 2')).toEqual(['Pupil 1:1', 'Pupil 2:1']);
});

const read = (
  entries,
  signal = new AbortController().signal,
  scale = async (blob) => ok(await blob.text()),
) =>
  readFiles(
    Object.entries(entries).map(([path, text]) => ({
      path,
      size: () => text.length,
      read: async () => new Blob([text]),
    })),
    { scale, signal, onProgress: () => undefined },
  );

test('of duplicates the plainest name stays; strays are ignored, and the rest is listed', async () => {
  const { pictures, skipped } = await read({
    'Olivia - Copy.jpg': 'a',
    'Copy of Olivia.jpg': 'a',
    'IMG_0001.jpg': 'a',
    'Olivia (1).jpg': 'a',
    'Olivia.JPG': 'a',
    'Ece.HEIC': 'b',
    'list.docx': 'c',
    '__MACOSX/Olivia.jpg': 'd',
    'Ada/._1.jpg': 'e',
    'Ada/Thumbs.db': 'f',
  });
  expect(pictures.value.map(({ source }) => source)).toEqual(['Olivia']);
  expect(skipped.map(({ reason }) => reason).sort()).toEqual([
    ...Array(4).fill('duplicate'),
    'heic',
    'unreadable',
  ]);
});

test('200 pictures are read, 201 are refused, and far more are refused unread', async () => {
  const many = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.png`, 'x'.repeat(n + 1)]));
  expect((await read({ ...many(200), 'copy.png': 'x' })).pictures.value).toHaveLength(200);
  expect((await read(many(201))).pictures.reason).toBe(201);
  expect(await read(many(900), undefined, () => Promise.reject())).toEqual({
    pictures: { ok: false, reason: 900 },
    skipped: [],
  });
});

test('a cancelled reading stops at the picture in hand', async () => {
  const reading = new AbortController();
  let decoded = 0;
  const scale = async () => ok(`${++decoded === 2 && reading.abort()}${decoded}`);
  expect([await read({ 'a.png': 'a', 'b.png': 'b', 'c.png': 'c' }, reading.signal, scale), decoded]).toEqual([
    undefined,
    2,
  ]);
});
