import { OPERATORS, type Operator } from '../arithmetic.ts';

type Kind = Operator | 'number' | 'open' | 'close' | 'equals' | 'break' | 'unknown';

export type Token = { kind: Kind; text: string };

const OPENING = '([{【〔〖「〈《⟨';
const CLOSING = ')]}】〕〗」〉》⟩';

const SPELLINGS: [Kind, string][] = [
  ['+', '+➕'],
  ['-', '-−–—‐‑‒➖'],
  ['*', '*xX×·⋅∙•・∗✕✖'],
  ['/', '/÷:∕⁄➗'],
  ['open', OPENING],
  ['close', CLOSING],
  ['equals', '='],
  ['break', '\n\r;,.。、'],
];

/** The distance from a full-width character down to its ASCII twin. */
const FULL_WIDTH_OFFSET = 0xfee0;

/** Turns full-width digits and signs into ASCII. Unicode normalisation would too, but would read 5² as 52. */
export function narrow(text: string): string {
  return text.replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET));
}

const KINDS = new Map(SPELLINGS.flatMap(([kind, spellings]) => [...spellings].map((sign) => [sign, kind])));

export function tokenize(text: string): Token[] {
  const pieces = narrow(text).match(/\d+|\.\d+|[\n\r]|[^\s\p{Default_Ignorable_Code_Point}]/gu) ?? [];
  return pieces.map((piece) => {
    if (piece >= '0' && piece < ':')
      return { kind: 'number', text: piece[0] === '0' ? String(BigInt(piece)) : piece };
    // A full stop ends a line, but a decimal point has no place.
    return { kind: KINDS.get(piece) ?? 'unknown', text: piece[0] === '.' ? '.' : piece };
  });
}

export function closes(open: Token, close: Token): boolean {
  return CLOSING[OPENING.indexOf(open.text)] === close.text;
}

/** The operations in a text such as `+-x` or `+ −`, if it holds some and nothing else. */
export function readOps(text: string): Operator[] | undefined {
  const kinds = new Set(tokenize(text).map(({ kind }) => kind));
  const ops = OPERATORS.filter((op) => kinds.has(op));
  return ops.length > 0 && kinds.size === ops.length ? ops : undefined;
}
