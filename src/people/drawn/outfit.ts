// Clothes and glasses.
import { type Colours, INK, LINEN } from './colours.ts';
import { type Head, onBothSides, onFace, type Side } from './head.ts';
import type { Look } from './look.ts';
import { curve, fill, loop, type Point, stroke, within } from './svg.ts';

export const NECK = 'M-22 30V74Q-22 81 -26 85L-30 114H30L26 85Q22 81 22 74V30Z';

const shoulders = (neckline: string): string =>
  `M-80 114Q-76 98 -56 93L-25 82${neckline}L56 93Q76 98 80 114Z`;
const ROUND_NECK = 'C-19 101 19 101 25 82';
const OPEN_NECK = 'L0 108L25 82';
const SEAM = { stroke: INK, 'stroke-opacity': 0.3, 'stroke-width': 0.9 };

export function drawClothes({ clothes }: Look, { cloth }: Colours): string {
  const tee = shoulders(ROUND_NECK);
  const hem = `M-25 82${ROUND_NECK}`;
  switch (clothes) {
    case 'tee':
      return fill(tee, cloth) + stroke(hem, cloth, 4) + stroke(hem, INK, 4, { opacity: 0.2 });
    case 'stripes':
      return (
        fill(tee, LINEN, SEAM) +
        within(tee, stroke('M-84 90Q0 98 84 90M-84 99Q0 107 84 99M-84 108Q0 116 84 108', cloth, 4)) +
        stroke(hem, cloth, 3)
      );
    case 'shirt':
      return (
        fill(shoulders(OPEN_NECK), cloth) +
        fill(
          'M-23 76Q-18 92 0 106L-9 102L-18 109Q-31 98 -31 84ZM23 76Q18 92 0 106L9 102L18 109Q31 98 31 84Z',
          cloth,
          SEAM,
        )
      );
    case 'rollneck':
      return fill(shoulders('L25 82'), cloth) + fill('M-24 72Q0 86 24 72L27 89Q0 103 -27 89Z', cloth, SEAM);
    case 'jacket':
      return (
        fill(tee, LINEN, SEAM) +
        fill(shoulders('Q-25 100 -17 114H17Q25 100 25 82'), cloth) +
        stroke('M-33 86L-43 101L-34 104L-37 114M33 86L43 101L34 104L37 114', INK, 1, { opacity: 0.35 })
      );
  }
}

/** From the middle of a lens: by the nose, over the top, by the ear, and back beneath. */
const LENSES: Record<NonNullable<Look['glasses']>, Point[]> = {
  round: [
    [-15.5, -1],
    [-11, -9.5],
    [0, -12],
    [11.5, -9.5],
    [16, -1],
    [11.5, 10],
    [0, 14],
    [-11, 10],
  ],
  square: [
    [-15.5, -1],
    [-13.5, -8.5],
    [0, -10],
    [15, -8.5],
    [17, -2],
    [13.5, 10],
    [0, 12],
    [-12, 10],
  ],
};

/** One size for everybody, so that the frame does not measure the eyes behind it. */
export function drawGlasses(head: Head, { glasses }: Look): string {
  if (!glasses) return '';
  const at = (side: Side, [out, down]: Point): Point => onFace(head, [side * (21 + out), 0.5 + down], 4);
  const lenses = onBothSides((side) => loop(LENSES[glasses].map((point) => at(side, point))));
  const arms = onBothSides((side) => curve([at(side, [16.3, -3]), [side * (head.half + 0.5), -1]]));
  const bridge = curve([at(-1, [-15.5, -1]), onFace(head, [0, -2.5], 6), at(1, [-15.5, -1])]);
  return stroke(lenses + arms + bridge, INK, glasses === 'round' ? 1.4 : 1.8);
}
