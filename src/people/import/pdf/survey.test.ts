import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { refuse } from '../../../core/result.ts';
import { EIGHT } from '../../pupils.testkit.ts';
import { openPdf } from './open-pdf.ts';
import { survey } from './survey.ts';

const fixture = (name) =>
  new Uint8Array(readFileSync(new URL(`../../fixtures/${name}.pdf`, import.meta.url)));

async function read(bytes) {
  const pdf = await openPdf(bytes);
  return pdf.ok ? survey(pdf.value, () => {}) : pdf;
}

/** By the digest of each face, whose it is. */
async function whoIsWho(name) {
  const { portraits, unpictured } = (await read(fixture(name))).value;
  return { faces: portraits.map(({ picture, name }) => [picture.digest, name]), unpictured };
}

/** Pages that all have the same content, and may use a picture `/P` of the given size and a Chinese font `/Zh`. */
function written(content, { pages = 1, side = 1 } = {}) {
  const chinese = `/Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H /DescendantFonts [<< /Subtype /CIDFontType0 /BaseFont /STSong-Light /FontDescriptor << /FontName /STSong-Light >> >>]`;
  const picture = (grey) =>
    `<< /Subtype /Image /Width ${side} /Height ${side} /ColorSpace /DeviceGray /BitsPerComponent 8 /Length 1 >> stream\n${grey}\nendstream`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages} /Kids [${Array.from({ length: pages }, (_, page) => `${6 + page} 0 R`).join(' ')}] /MediaBox [0 0 600 800]
      /Resources << /XObject << /P 4 0 R /Q 5 0 R >> /Font << /Zh << ${chinese} >> /En << /Subtype /Type1 /BaseFont /Helvetica >> >> >> >>`,
    `<< /Length ${content.length} >> stream\n${content}\nendstream`,
    picture('a'),
    picture('b'),
    ...Array(pages).fill('<< /Type /Page /Parent 2 0 R /Contents 3 0 R >>'),
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj ${object} endobj`).join('\n');
  return new TextEncoder().encode(`%PDF-1.4\n${body}\ntrailer << /Root 1 0 R >>`);
}

const TWO_PHOTOS = 'q 60 0 0 80 50 600 cm /P Do Q q 60 0 0 80 250 600 cm /Q Do Q';
const TWO_TOWNS = 'BT /En 10 Tf 50 576 Td (Hong Kong) Tj 200 0 Td (New York) Tj ET';

test('two rosters from Chromium, with names below and beside, agree on every face', async () => {
  const below = await whoIsWho('below');
  expect(below.faces.map(([, name]) => name)).toEqual(EIGHT);
  expect(below.unpictured).toEqual(['Lena Marsh']);
  expect(await whoIsWho('beside')).toEqual({
    faces: below.faces.map(([digest, name]) => [digest, name.toUpperCase()]),
    unpictured: [],
  });
});

// LibreOffice made these, from the same drawn faces in the same order. The digests must never change, or a newer
// roster would no longer update a set.
const FACES = '1vt8ze4 1o7qioz 18tkbzi 19tnb5l 1i24eon azqkgj 1nhy7ap 1t1qmix 1810e57 i9hl5q'.split(' ');
const CLASS = [
  'Nora Hale',
  'Owen Webb',
  'Defne Aksoy',
  'Emir Tunç',
  'Adaeze Josephine Okafor-Lindqvist',
  'Linh Nguyễn',
  'Ivo Brandt',
  'Lena Marsh',
];

test.each([
  ['above', CLASS, [1, 6]],
  ['parted', CLASS, []],
  ['turkish-table-turned', CLASS.map((name) => name.toLocaleUpperCase('tr')), [3]],
  ['chinese-table', '王芳 李小明 陈静 刘洋 张伟 何子轩 马长青 黄文龙 欧阳飞 高一凡'.split(' '), [6]],
])('%s.pdf gives each face its own name', async (file, names, without) => {
  expect(await whoIsWho(file)).toEqual({
    faces: names.flatMap((name, number) => (without.includes(number) ? [] : [[FACES[number], name]])),
    unpictured: without.map((number) => names[number]),
  });
});

test('only the part of a picture that its clip shows is the portrait', async () => {
  const { portraits } = (await read(written('q 50 600 60 80 re W n 60 0 0 200 50 540 cm /P Do Q'))).value;
  expect(portraits[0].picture).toMatchObject({ left: 50, top: 120, right: 110, bottom: 200 });
});

test('if a font needs a character map that is not in the file, no other text is taken for the names', async () => {
  const namesIn = async (content) => (await read(written(content))).value.portraits.map(({ name }) => name);
  const chinese = 'BT /Zh 10 Tf 50 588 Td <738B82B3> Tj 200 0 Td <96489759> Tj ET';
  expect(await namesIn(`${TWO_PHOTOS} ${TWO_TOWNS}`)).toEqual(['Hong Kong', 'New York']);
  expect(await namesIn(`${TWO_PHOTOS} ${chinese} ${TWO_TOWNS}`)).toEqual(['', '']);
});

test('a page that is one picture is a scan', async () => {
  const { pages, portraits } = (await read(written('600 0 0 800 0 0 cm /P Do'))).value;
  expect([pages[0].scan, portraits]).toEqual([{ left: 0, top: 0, right: 600, bottom: 800 }, []]);
});

test.each([
  ['password', fixture('password')],
  ['damaged', fixture('above').slice(0, 20_000)],
  ['damaged', new Uint8Array()],
  ['tooManyPages', written('', { pages: 101 })],
  ['tooManyPixels', written(TWO_PHOTOS, { side: 11_000 })],
])('refuses: %s', async (reason, bytes) => {
  expect(await read(bytes)).toEqual(refuse(reason));
});
