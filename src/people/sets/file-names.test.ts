import { expect, test } from 'vitest';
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
