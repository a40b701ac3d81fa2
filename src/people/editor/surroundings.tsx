import type { VNode } from 'preact';
import type { Sheet } from '../draft/draft.ts';
import type { Box } from '../import/boxes.ts';
import { placed, seenIn } from './geometry.ts';

/** In heights of the photo. A name is more often below it or to its right. */
const VIEW = { above: 0.25, left: 0.4, height: 1.7, width: 3.4 };

/** A photo where it stands on its sheet, so that the name printed with it can be read while it is typed. */
export function Surroundings({ sheet, box }: { sheet: Sheet; box: Box }): VNode {
  const [down, across] = [box.height, (box.height * sheet.height) / sheet.width];
  const view = {
    x: box.x - VIEW.left * across,
    y: box.y - VIEW.above * down,
    width: VIEW.width * across,
    height: VIEW.height * down,
  };
  const whole = placed(seenIn(view, { x: 0, y: 0, width: 1, height: 1 }));
  return (
    <div class="surroundings">
      <div class="whole" style={{ ...whole, backgroundImage: `url("${sheet.address}")` }} />
      <div class="own" style={placed(seenIn(view, box))} />
    </div>
  );
}
