import type { Oval } from '../oval.ts';
import { svgSource } from '../svg-source.ts';
import { type Colours, coloursOf } from './colours.ts';
import { drawBrows, drawEars, drawEyes, drawMouth, drawNose, MOODS } from './features.ts';
import { drawHair } from './hair.ts';
import { FRAME, type Head, headOf, onFace, outlineOf, SIDES } from './head.ts';
import type { Look } from './look.ts';
import { drawMarks } from './marks.ts';
import { drawClothes, drawGlasses, NECK } from './outfit.ts';
import { fill, loop, oval, stroke, tag, within } from './svg.ts';
import type { Measure, Who } from './who.ts';

const CLOSE_UP = { x: -68, y: -78, width: 136, height: 170 };

/** Somebody in one look, as an SVG document. With measures to mark, it is a close-up. */
export function drawPortrait(who: Who, look: Look, marked: readonly Measure[] = []): string {
  const [head, colours] = [headOf(who, look), coloursOf(who, look)];
  const { skin } = colours;
  const mood = MOODS[look.expression];
  const outline = loop(outlineOf(head));
  const hair = drawHair(head, look, colours);
  const leaning = { transform: `rotate(${look.lean} 0 50)` };
  const { x, y, width, height } = marked.length > 0 ? CLOSE_UP : FRAME;
  return tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `${x} ${y} ${width} ${height}`,
      width: width * 4,
      height: height * 4,
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
    },
    glow('blush', '#d9604a', 0.16),
    glow('light', '#ffd9b3', 0.2),
    tag('rect', { ...FRAME, fill: colours.background }),
    tag('g', leaning, hair.back),
    fill(NECK, skin.base, { stroke: skin.line, 'stroke-width': 0.9 }),
    within(
      NECK,
      fill(NECK, skin.shade, { opacity: 0.14 }),
      fill(outline, skin.shade, { opacity: 0.3, transform: 'translate(0 9)' }),
    ),
    drawClothes(look, colours),
    tag(
      'g',
      leaning,
      drawEars(head, skin),
      fill(outline, skin.base),
      within(outline, drawModelling(head, outline, hair.edge, colours)),
      stroke(outline, skin.line, 0.9),
      drawNose(head, skin),
      drawMouth(head, mood, skin),
      drawEyes(head, mood, skin),
      drawBrows(head, mood, skin),
      hair.front,
      drawGlasses(head, look),
      drawMarks(head, marked),
    ),
  );
}

export function portraitSource(who: Who, look: Look): string {
  return svgSource(drawPortrait(who, look));
}

/** The oval that holds the face of a portrait in this look, whoever it is of. */
export function ovalOf({ turn, lean }: Look): Oval {
  const { y, height } = FRAME;
  return { x: (turn * 0.33 + lean * 0.55) / height, y: (16.5 - y) / height, height: 104 / height };
}

/** The light and shade that make the face round. */
function drawModelling(head: Head, outline: string, hairEdge: string, { skin }: Colours): string {
  const lit = head.shift < 0 ? -1 : 1;
  return [
    stroke(outline, skin.shade, 9, { opacity: 0.16, transform: `translate(${lit * 3} -1.5)` }),
    fill(hairEdge, skin.shade, { opacity: 0.28, transform: 'translate(0 3.5)' }),
    oval(onFace(head, [0, 8]), 46, 62, 'url(#light)'),
    ...SIDES.map((side) => oval(onFace(head, [side * 29, 24]), 17, 14, 'url(#blush)')),
  ].join('');
}

function glow(id: string, colour: string, strength: number): string {
  const stop = (offset: number): string =>
    tag('stop', { offset, 'stop-color': colour, 'stop-opacity': strength * (1 - offset) });
  return tag('radialGradient', { id }, stop(0), stop(1));
}
