import { eastAsianWidth } from 'get-east-asian-width';
import { printable } from '../../core/text.ts';

export type Style = 'bold' | 'dim' | 'inverse' | 'accent' | 'warm' | 'good' | 'bad';

/** Text is kept apart from its look, so that no text can carry an escape sequence to the screen. */
export type Span = { text: string; styles: Style[]; onClick?: () => void };
export type Line = Span[];

/** The window that every game is laid out for. */
export const COLUMNS = 80;
export const ROWS = 24;

export function span(text: string, ...styles: Style[]): Span {
  return { text: printable(text), styles };
}

export function clickable(line: Line, onClick: Span['onClick']): Line {
  return line.map((part) => ({ ...part, onClick }));
}

export function gap(columns: number): Span {
  return span(' '.repeat(Math.max(0, columns)));
}

export function widthOf(line: Line): number {
  return line.reduce((sum, { text }) => sum + textWidth(text), 0);
}

/** Pads or cuts a line to exactly this many columns. */
export function toWidth(line: Line, columns: number): Line {
  let room = columns;
  const kept = line.map((part) => {
    const text = clip(part.text, room);
    room -= textWidth(text);
    return { ...part, text };
  });
  return [...kept, gap(room)];
}

export function centre(line: Line, columns: number): Line {
  return toWidth([gap(Math.floor((columns - widthOf(line)) / 2)), ...line], columns);
}

export function spread(left: Line, right: Line, columns: number): Line {
  return [...toWidth(left, columns - widthOf(right)), ...right];
}

/** Sets pieces side by side, starting a new line whenever the next would not fit. */
export function flow(pieces: readonly Line[], columns: number): Line[] {
  const lines: Line[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last && widthOf(last) + widthOf(piece) <= columns) last.push(...piece);
    else lines.push([...piece]);
  }
  return lines;
}

/** Breaks at spaces, and between Chinese characters but not before their punctuation. */
export function wrap(text: string, columns: number, ...styles: Style[]): Line[] {
  const words = text.match(/\p{sc=Han}\p{P}*\s*|[^\s\p{sc=Han}]+\s*/gu) ?? [];
  return flow(
    words.map((word) => [span(word, ...styles)]),
    columns,
  );
}

/** Pads or cuts to exactly this many lines. */
export function rows(lines: readonly Line[], count: number): Line[] {
  return Array.from({ length: count }, (_, row) => lines[row] ?? []);
}

/** A frame around lines, which get `columns` less 4 for themselves. */
export function box(title: string, lines: readonly Line[], columns: number): Line[] {
  const heading = span(clip(` ${printable(title)} `, columns - 4), 'bold');
  const rule = (length: number): string => '─'.repeat(length);
  return [
    [span('╭─', 'dim'), heading, span(`${rule(columns - 3 - widthOf([heading]))}╮`, 'dim')],
    ...lines.map((line) => [span('│ ', 'dim'), ...toWidth(line, columns - 4), span(' │', 'dim')]),
    [span(`╰${rule(columns - 2)}╯`, 'dim')],
  ];
}

export function keyHint(key: string, meaning: string, onClick?: () => void): Line {
  return clickable([span(` ${key} `, 'bold'), span(`${meaning} `, 'dim')], onClick);
}

function clip(text: string, columns: number): string {
  if (textWidth(text) <= columns) return text;
  let kept = '';
  for (const character of text) {
    if (textWidth(kept + character) >= columns) break;
    kept += character;
  }
  return columns > 0 ? `${kept}…` : '';
}

/** Marks, and what is joined on to an emoji, take no column. `Intl.Segmenter` is too slow to load for this. */
export function textWidth(text: string): number {
  const spacing = text.replace(/\u200d.|\p{M}|\p{Cf}|\p{Emoji_Modifier}/gu, '');
  return [...spacing].reduce((width, character) => width + eastAsianWidth(character.codePointAt(0) ?? 0), 0);
}
