import { expect, test } from 'vitest';
import { type Box, findBoxes } from './boxes.ts';

const WHITE = [255, 255, 255];
const BLACK = [20, 20, 20];

class Picture {
  width = 420;
  height = 360;
  data = new Uint8ClampedArray(this.width * this.height * 4);

  constructor(page = WHITE) {
    this.fill(page, 0, 0, this.width, this.height);
  }

  fill(colour, left, top, width, height, isRound = false) {
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++)
        if (!isRound || Math.hypot((x + 0.5) / width - 0.5, (y + 0.5) / height - 0.5) < 0.5)
          this.data.set([...colour, 255], ((top + y) * this.width + left + x) * 4);
  }

  person({ x, y }: Box) {
    this.fill([30, 110, 100], x + 14, y + 48, 36, 18);
    this.fill([70, 45, 30], x + 12, y + 8, 40, 36, true);
    this.fill([215, 160, 120], x + 17, y + 18, 30, 36, true);
  }

  photo(box: Box, backdrop = [200, 215, 230], isRound = false) {
    this.fill(backdrop, box.x, box.y, box.width, box.height, isRound);
    this.person(box);
  }

  /** Strokes like a line of text, one pixel below the photo. */
  caption({ x, y, height }: Box, ink = BLACK) {
    for (let stroke = 0; stroke < 12; stroke++) this.fill(ink, x + stroke * 5, y + height + 1, 2, 9);
  }
}

const grid = (drop = 0): Box[] =>
  Array.from({ length: 7 }, (_, index) => ({
    x: 20 + (index % 4) * 97,
    y: 130 + Math.floor(index / 4) * 100 + (index % 4) * drop,
    width: 64,
    height: 72,
  }));

function roster({ page = WHITE, ink = BLACK, backdrop = undefined, isRound = false, boxes = grid() } = {}) {
  const picture = new Picture(page);
  for (const box of boxes) {
    picture.photo(box, backdrop, isRound);
    picture.caption(box, ink);
  }
  return picture;
}

function expectNear(found: Box[], boxes: Box[], within: number) {
  expect(found).toHaveLength(boxes.length);
  const errors = found.flatMap((box, index) => Object.keys(box).map((key) => box[key] - boxes[index][key]));
  expect(Math.max(...errors.map(Math.abs))).toBeLessThanOrEqual(within);
}

test('photos are found to the pixel, without captions, a banner, a logo or an empty frame', () => {
  const picture = roster();
  picture.fill([30, 70, 100], 20, 20, 240, 60);
  picture.fill([30, 70, 100], 300, 20, 70, 70);
  picture.fill([250, 200, 50], 315, 35, 40, 40, true);
  picture.fill(BLACK, 311, 230, 64, 72);
  picture.fill(WHITE, 312, 231, 62, 70);
  expect(findBoxes(picture)).toEqual(grid());
});

test.each([
  ['on a dark page', { page: BLACK, ink: WHITE }],
  ['whose own background is nearly white', { backdrop: [249, 249, 249] }],
])('photos %s are found whole', (_, options) => {
  expect(findBoxes(roster(options))).toEqual(grid());
});

test('round photos are found', () => {
  expectNear(findBoxes(roster({ isRound: true })), grid(), 4);
});

test('a grey scan with noise, whose rows climb, is read row by row', () => {
  const picture = roster({ page: [225, 225, 225], backdrop: [170, 170, 170], boxes: grid(-6) });
  for (const [at, value] of picture.data.entries())
    picture.data[at] = value + (((at >> 2) ** 2 % 1009) % 17) - 8;
  expectNear(findBoxes(picture), grid(-6), 2);
});

test('photos on cards are found without the cards', () => {
  const picture = new Picture([60, 70, 90]);
  for (const box of grid()) {
    picture.fill(WHITE, box.x - 10, box.y - 10, 84, 94);
    picture.photo(box);
  }
  expect(findBoxes(picture)).toEqual(grid());
});

test('photos that touch the rules of a table are parted', () => {
  const picture = new Picture();
  const boxes = [0, 1, 2, 3].map((row) => ({ x: 30, y: 21 + row * 73, width: 64, height: 72 }));
  for (const box of boxes) {
    picture.photo(box);
    picture.fill(BLACK, 20, box.y - 1, 300, 1);
  }
  expect(findBoxes(picture)).toEqual(boxes);
});

test('one portrait, people before a plain wall and an empty image have no boxes', () => {
  const group = new Picture([200, 215, 230]);
  for (const box of grid()) group.person(box);
  const empty = { data: new Uint8ClampedArray(), width: 0, height: 0 };
  expect([roster({ boxes: grid().slice(0, 1) }), group, empty].map(findBoxes)).toEqual([[], [], []]);
});

/** Patches of three colours with lashes beside them, on skin. */
function features(boxes: Box[], picture = new Picture([230, 185, 140])) {
  for (const { x, y, width, height } of boxes) {
    picture.fill(WHITE, x, y, width, height, true);
    picture.fill([60, 110, 70], x + 8, y + 4, width - 16, height - 8, true);
    picture.fill(BLACK, x + 18, y + 14, width - 36, height - 28, true);
    picture.caption({ x, y: y + 8, width, height });
  }
  return picture;
}

test('the parts of one portrait are not photos, though the same in a row on a page are', () => {
  const [left, right] = [120, 230].map((x) => ({ x, y: 120, width: 60, height: 60 }));
  expect(findBoxes(features([left, right]))).toHaveLength(2);

  const eyes = [left, right].map((box) => ({ ...box, height: 42 }));
  expect(findBoxes(features(eyes))).toEqual([]);
  expect(findBoxes(features([left, { ...right, y: 200 }]))).toEqual([]);
  const face = new Picture(BLACK);
  face.fill([230, 185, 140], 100, 100, 210, 125);
  expect(findBoxes(features([left, right], face))).toEqual([]);
});
