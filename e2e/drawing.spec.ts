// The drawn people, as a browser paints them.
import { expect, test } from '@playwright/test';
import { seededRandom } from '../src/core/random.ts';
import { FRAME, headOf, onFace } from '../src/people/drawn/head.ts';
import { lookSchema, randomLook } from '../src/people/drawn/look.ts';
import { portraitSource } from '../src/people/drawn/portrait.ts';
import { EXTREME, MEASURES } from '../src/people/drawn/who.ts';

/** For each pair of pictures, the root of the summed squares of their differences, within its box. */
function changes(page, pairs) {
  return page.evaluate(
    async ([pairs, frame]) => {
      const pixels = async (source, { x, y, width, height }) => {
        const image = Object.assign(new Image(), { src: source });
        await image.decode();
        const context = new OffscreenCanvas(frame.width, frame.height).getContext('2d');
        context.drawImage(image, 0, 0, frame.width, frame.height);
        return context.getImageData(x - frame.x, y - frame.y, width, height).data;
      };
      const change = async ({ sources, box = frame }) => {
        const [before, after] = await Promise.all(sources.map((source) => pixels(source, box)));
        return Math.sqrt(before.reduce((sum, value, at) => sum + (value - after[at]) ** 2, 0));
      };
      return Promise.all(pairs.map(change));
    },
    [pairs, FRAME],
  );
}

test('a unit of any measure changes a portrait within a factor of two of the middle one', async ({
  page,
}) => {
  const random = seededRandom(3);
  const sitters = Array.from({ length: 16 }, (_, index) => ({
    who: { skin: index % 8, measures: MEASURES.map(() => random(-150, 150) / 100) },
    look: randomLook(random),
  }));
  const sizes = [];
  for (const measure of MEASURES.keys()) {
    const pairs = sitters.map(({ who, look }) => ({
      sources: [-0.5, 0.5].map((by) =>
        portraitSource({ ...who, measures: who.measures.with(measure, who.measures[measure] + by) }, look),
      ),
    }));
    sizes.push((await changes(page, pairs)).reduce((sum, change) => sum + change));
  }
  const middle = sizes.toSorted((a, b) => a - b)[6];
  expect(MEASURES.filter((_, index) => Math.abs(Math.log2(sizes[index] / middle)) > 1)).toEqual([]);
});

test('no hair or hat reaches the eyes, though they are as large, high and far apart as can be', async ({
  page,
}) => {
  const most = { headWidth: -EXTREME, eyeSize: EXTREME, eyeSpacing: EXTREME, eyeHeight: EXTREME };
  const who = { skin: 0, measures: MEASURES.map((measure) => most[measure] ?? 0) };
  const { hair, hat } = lookSchema.entries;
  const coverings = [
    ...hair.options.map((hair) => ({ hair })),
    ...hat.wrapped.options.map((hat) => ({ hat })),
  ];
  const pairs = [-16, 0, 16].flatMap((turn) => {
    const look = {
      ...randomLook(seededRandom(1)),
      hat: undefined,
      glasses: undefined,
      hair: 'cropped',
      turn,
      lean: 0,
    };
    const head = headOf(who, look);
    const [left, right] = [-1, 1].map(
      (side) => onFace(head, [side * (head.eye.x + 10 * head.eye.size), 0])[0],
    );
    const box = {
      x: Math.round(left),
      y: Math.round(head.eye.y - 6),
      width: Math.round(right - left),
      height: 12,
    };
    // Black hair against white, with the same hat in two colours.
    return coverings.map((covering) => ({
      about: JSON.stringify({ turn, ...covering }),
      sources: [0, 7].map((colour) =>
        portraitSource(who, { ...look, ...covering, hairColour: colour, clothesColour: colour }),
      ),
      box,
    }));
  });
  const found = await changes(page, pairs);
  expect(pairs.flatMap(({ about }, index) => (found[index] > 0 ? about : []))).toEqual([]);
});
