import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pair } from './pair.ts';
import { scanAmong } from './portraits.ts';

const GIVEN = 'Nora Owen Defne Emir Rosa Linh Ivo Lena Çağla Maximilian Li'.split(' ');
const FAMILY = 'Hale Webb Aksoy Tunç O’Neil Nguyễn Brandt Marsh Ferreira-Rao Wu'.split(' ');
const nameAt = (number) => `${GIVEN[number % 11]} ${FAMILY[number % 10]}`;
const names = (count) => Array.from({ length: count }, (_, number) => nameAt(number));

const photo = (digest, left, top, { page = 1, width = 60, height = 80 } = {}) => ({
  digest: String(digest),
  page,
  left,
  top,
  right: left + width,
  bottom: top + height,
});
const line = (text, left, top, { page = 1, size = 10 } = {}) => ({
  text,
  page,
  left,
  top,
  right: left + (text.length * size) / 2,
  bottom: top + size,
});
const namesIn = ({ portraits }) => portraits.map(({ name }) => name);

/** Each person is the lines of a caption, and a photo unless `without` has their number. */
function grid(
  captions,
  { side = 'below', columns = 3, gap = 4, rowGap = 20, without = [], perPage = 99, title = '' } = {},
) {
  const [pictures, runs] = [[], title ? [line(title, 20, 46 - gap)] : []];
  const textHeight = 12 * Math.max(...captions.map(({ length }) => length));
  const isBeside = side === 'left' || side === 'right';
  const [across, down] = isBeside ? [220, 80 + rowGap] : [140, 80 + gap + textHeight + rowGap];
  for (const [number, caption] of captions.entries()) {
    const row = Math.floor(number / columns);
    const page = 1 + Math.floor(row / perPage);
    const [x, y] = [20 + across * (number % columns), 60 + down * (row % perPage)];
    const [photoX, photoY, textX, textY] = {
      below: [0, 0, 0, 80 + gap],
      above: [0, textHeight + gap, 0, 0],
      right: [0, 0, 60 + gap, 0],
      left: [150, 0, 0, 0],
    }[side];
    if (!without.includes(number)) pictures.push(photo(number, x + photoX, y + photoY, { page }));
    runs.push(...caption.map((text, index) => line(text, x + textX, y + textY + 12 * index, { page })));
  }
  return [pictures, runs];
}

/** A photo at the left of each row. */
function table(rows, headings = []) {
  const cellsOf = (cells, top) => cells.map((text, column) => line(text, 100 + 120 * column, top));
  return pair(
    rows.map((_, row) => photo(row, 20, 60 + 90 * row)),
    [...cellsOf(headings, 40), ...rows.flatMap((cells, row) => cellsOf(cells, 95 + 90 * row))],
  );
}

test.each(['below', 'above', 'right', 'left'])('names %s, over three pages, one with no photo', (side) => {
  const captions = names(14).map((name, number) => [
    name,
    `ID ${number}`,
    'Blue House',
    `p${number}@school.example`,
  ]);
  const pairing = pair(...grid(captions, { side, perPage: 2, without: [4] }));
  expect(namesIn(pairing)).toEqual(names(14).filter((_, number) => number !== 4));
  expect(pairing.unpictured).toEqual([nameAt(4)]);
  expect(pairing.portraits[0]).toMatchObject({ isDoubtful: false, text: 'Nora Hale · ID 0 · Blue House' });
});

test('whatever the layout, and whoever is missing, nobody is given a name that is not theirs', () => {
  const numbers = fc.array(fc.nat(12), { maxLength: 3 });
  const extras = {
    none: () => [],
    number: (number) => [`No. ${number}`],
    house: (number) => [['Oak House', 'Elm House'][number % 2]],
    parent: (number) => [nameAt(number + 50)],
  };
  const layouts = fc.record({
    count: fc.integer({ min: 6, max: 24 }),
    side: fc.constantFrom('below', 'above', 'right', 'left'),
    columns: fc.integer({ min: 1, max: 5 }),
    gap: fc.integer({ min: 1, max: 12 }),
    rowGap: fc.integer({ min: 1, max: 40 }),
    perPage: fc.integer({ min: 2, max: 8 }),
    title: fc.constantFrom('', 'Hillside School'),
    extra: fc.constantFrom(...Object.keys(extras)),
    without: numbers,
  });
  fc.assert(
    fc.property(layouts, ({ count, extra, ...layout }) => {
      const captions = names(count).map((name, number) => [name, ...extras[extra](number)]);
      for (const { picture, name, isDoubtful } of pair(...grid(captions, layout)).portraits) {
        const own = nameAt(Number(picture.digest));
        // A line that nobody else has may be taken for the rest of a long name.
        expect(['', own]).toContain(isDoubtful ? name.slice(0, own.length) : name);
      }
    }),
    { numRuns: 400 },
  );
});

test('a name runs over two lines', () => {
  const captions = [
    ['Okafor-', 'Lindqvist, Adaeze'],
    ['Boyd,', 'Marcus, Jr.'],
    ['Hale, Nora'],
    ['Webb, Owen'],
    ['Wu, Li'],
  ];
  expect(namesIn(pair(...grid(captions))).slice(0, 2)).toEqual([
    'Adaeze Okafor-Lindqvist',
    'Marcus Boyd Jr.',
  ]);
});

test.each([
  [['12. Nora Hale'], ['13. Owen Webb'], 'Nora Hale'],
  [['Nora Hale (4017)'], ['Owen Webb (4020)'], 'Nora Hale'],
  [['何子轩20230106', '男'], ['王 芳20230107', '女'], '何子轩'],
  [['3 Mill Lane', 'Nora Hale'], ['41 High Street', 'Owen Webb'], 'Nora Hale'],
  [['Parent: Jo Hale', 'Name: Nora Hale'], ['Parent: Al Webb', 'Name: Owen Webb'], 'Nora Hale'],
  [['Soyadı: AKSOY', 'Adı: DEFNE'], ['Soyadı: TUNÇ', 'Adı: EMİR CAN'], 'DEFNE AKSOY'],
  [['Jo Hale', 'Nora Hale'], ['Al Webb', 'Owen Webb'], ''],
])('%j beside %j is “%s”', (first, second, name) => {
  expect(namesIn(pair(...grid([first, second])))[0]).toBe(name);
});

test('headings choose the columns of a table', () => {
  const rows = [
    ['Jo Hale', 'Hale', 'Nora', 'Oak'],
    ['Al Hale', 'Hale', 'Owen', 'Elm'],
    ['Su Tunç', 'Tunç', 'Emir Can', 'Ash'],
  ];
  expect(namesIn(table(rows, ['Parent', 'Surname', 'Forename', 'House']))).toEqual([
    'Nora Hale',
    'Owen Hale',
    'Emir Can Tunç',
  ]);
  expect(
    namesIn(
      table(
        [
          ['王', '芳'],
          ['李', '小明'],
        ],
        ['姓', '名'],
      ),
    ),
  ).toEqual(['王芳', '李小明']);
});

test('short cells belong to centred headings that they do not reach', () => {
  const headings = [line('Photo', 35, 40), line('Surname', 150, 40), line('Forename', 270, 40)];
  const cells = [
    ['Hale', 'Nora'],
    ['Wu', 'Li'],
  ].flatMap((row, at) => row.map((text, column) => line(text, 100 + 120 * column, 95 + 90 * at)));
  expect(namesIn(pair([photo(0, 20, 60), photo(1, 20, 150)], [...headings, ...cells]))).toEqual([
    'Nora Hale',
    'Li Wu',
  ]);
});

test('without headings, a class or a gender is no part of a name', () => {
  const rows = names(6).map((name, row) => [['Oak', 'Elm', 'Ash'][row % 3], name, row ? 'Female' : 'Male']);
  expect(namesIn(table(rows))).toEqual(names(6));
});

test('two pupils may have the same name', () => {
  const all = [...names(5), nameAt(0)];
  expect(namesIn(pair(...grid(all.map((name) => [name]))))).toEqual(all);
});

test('names are left empty where they stand as near to one photo as to the next', () => {
  const captions = names(5).map((name) => [name]);
  const layout = { columns: 1, gap: 4, rowGap: 2, title: 'Hillside School' };
  expect(namesIn(pair(...grid(captions, layout)))).toEqual(['', '', '', '', '']);
});

test('a line that runs under two photos is the name of neither', () => {
  const [pictures, runs] = grid([
    ['Maximilian Ferreira-Rao Owen Webb'],
    [],
    ...names(4).map((name) => [name]),
  ]);
  expect(namesIn(pair(pictures, runs))).toEqual(['', '', ...names(4)]);
});

test('a caption on the next page is found past the footer and the header, and is doubtful', () => {
  const [pictures, runs] = grid(names(6).map((name) => [name]));
  const parted = runs.map((run, number) => (number < 3 ? run : line(run.text, run.left, 60, { page: 2 })));
  const margins = [1, 2].flatMap((page) => [
    line('Hillside School', 20, 20, { page }),
    line(`Page ${page}`, 20, 290, { page }),
  ]);
  const pairing = pair(pictures, [...parted, ...margins]);
  expect(namesIn(pairing)).toEqual(names(6));
  expect(pairing.portraits.map(({ isDoubtful }) => isDoubtful)).toEqual([
    false,
    false,
    false,
    true,
    true,
    true,
  ]);
});

test('a logo, a banner and a placeholder that several share are nobody’s portrait', () => {
  const [pictures, runs] = grid(names(6).map((name) => [name]));
  for (const number of [1, 5]) pictures[number].digest = 'placeholder';
  pictures.push(
    photo('logo', 400, 0, { width: 50, height: 50 }),
    photo('banner', 20, 0, { width: 300, height: 40 }),
  );
  const { portraits, unpictured } = pair(pictures, runs);
  expect(portraits.map(({ picture }) => picture.digest)).toEqual(['0', '2', '3', '4']);
  expect(unpictured).toEqual([nameAt(1), nameAt(5)]);
});

test('a scan may come in strips, and a background is no scan', () => {
  const page = { width: 600, height: 800 };
  const strips = [0, 400].map((top) => photo(top, 0, top, { width: 600, height: 400 }));
  expect(scanAmong(strips, page)).toEqual({ left: 0, top: 0, right: 600, bottom: 800 });
  expect(scanAmong([...strips, photo(1, 20, 20)], page)).toBeUndefined();
});
