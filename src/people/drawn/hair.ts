import { type Colours, INK } from './colours.ts';
import { HATS, STYLES } from './hairstyles.ts';
import { fitted, type Head, onBothSides, type Side, USUAL_HALF } from './head.ts';
import type { Look } from './look.ts';
import { fill, stroke } from './svg.ts';

/** What goes behind the head, what goes over it, and the outline of the second, which casts a shadow. */
export function drawHair(
  head: Head,
  look: Look,
  colours: Colours,
): { back: string; front: string; edge: string } {
  const style = STYLES[look.hair];
  const hat = look.hat && HATS[look.hat];
  // The parting and a cap’s peak are on the side that the head is turned to.
  const side: Side = look.turn < 0 ? -1 : 1;
  const onHead = (design: string, on = side): string => fitted(head, design, on);
  const behind = (design: string, on = side): string =>
    fitted({ half: USUAL_HALF, shift: -head.shift / 4 }, design, on);
  const mass = (d: string): string => {
    const curls = style.curl
      ? stroke(d, colours.hair, style.curl, { 'stroke-dasharray': `0 ${style.curl * 0.75}` })
      : '';
    return (
      fill(d, colours.hair, { stroke: INK, 'stroke-opacity': 0.6, 'stroke-width': style.curl ? 0 : 0.9 }) +
      curls
    );
  };
  const strands = (paths: string[] = []): string =>
    stroke(paths.join(''), colours.strand, 1.3, { opacity: 0.75 });

  const backs = [style.hanging, hat ? undefined : style.raised].flatMap((design) =>
    design ? behind(design) : [],
  );
  const plait = (d: string): string =>
    stroke(d, INK, 10, { 'stroke-dasharray': '0.5 6', opacity: 0.45 }) +
    stroke(d, colours.hair, 8.4, { 'stroke-dasharray': '0.5 6' }) +
    stroke(d, colours.strand, 1.6, { 'stroke-dasharray': '2 4.5' });
  const plaited = (designs: string[] = [], place: typeof onHead): string =>
    designs.map((design) => plait(onBothSides((on) => place(design, on)))).join('');
  const back =
    backs.map(mass).join('') +
    strands(style.hangingStrands?.map((design) => behind(design))) +
    plaited(style.plaits, behind);
  if (!hat) {
    const edge = onHead(`${style.top} | ${style.hairline}`);
    return {
      back,
      front:
        mass(edge) +
        strands(style.strands?.map((design) => onHead(design))) +
        plaited(style.cornrows, onHead),
      edge,
    };
  }
  const outlined = { stroke: INK, 'stroke-opacity': 0.35, 'stroke-width': 0.8 };
  // Under a hat, any hair is pulled back.
  const front = [
    fill(onHead(`${STYLES.bun.top} | ${STYLES.bun.hairline}`), colours.hair),
    fill(onHead(hat.crown), colours.hat, outlined),
    stroke(hat.seams.map((design) => onHead(design)).join(''), INK, 1.1, { opacity: 0.25 }),
    fill(onHead(hat.band), colours.hat, outlined),
    fill(onHead(hat.band), INK, { opacity: 0.18 }),
  ];
  return { back, front: front.join(''), edge: onHead(hat.band) };
}
