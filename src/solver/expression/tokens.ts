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
  if (!/[！-～]/.test(text)) return text;
  return text.replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET));
}

const KINDS = new Map(SPELLINGS.flatMap(([kind, spellings]) => [...spellings].map((sign) => [sign, kind])));

const SKIPPED = /[^\S\n\r]|\p{Default_Ignorable_Code_Point}/u;

const isDigit = (character = ''): boolean => character >= '0' && character <= '9';

export function tokenize(written: string): Token[] {
  const text = narrow(written);
  const tokens: Token[] = [];
  for (let at = 0, end = 0; at < text.length; at = end) {
    const first = String.fromCodePoint(text.codePointAt(at)!);
    end = at + first.length;
    if (first === ' ') continue;
    if (isDigit(first) || first === '.') while (isDigit(text[end])) end++;
    if (isDigit(first)) {
      const digits = text.slice(at, end);
      tokens.push({ kind: 'number', text: first === '0' ? String(BigInt(digits)) : digits });
      continue;
    }
    // A full stop ends a line, but a decimal point has no place.
    const kind = end > at + 1 ? undefined : KINDS.get(first);
    if (kind || !SKIPPED.test(first)) tokens.push({ kind: kind ?? 'unknown', text: first });
  }
  return tokens;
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
