import { OPERATORS } from '../arithmetic.ts';
import { narrow, tokenize } from '../expression/tokens.ts';
import { LIMITS } from '../limits.ts';

/** Of the scripts in which a letter may be a variable or a function. */
const LETTER = String.raw`[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]`;
/** These go on with a sum, so that `6 × 7 + 9 minus 2` is not taken for `6 × 7 + 9`. */
const OPERATIONS =
  'x|plus|minus|times|twice|half|over|divided|multiplied|mod|modulo|squared|cubed|sqrt|factorial';
/** A word that is no operation and no command of LaTeX, and that touches no number or bracket. */
const WORD = String.raw`(?<![\d)\\]|${LETTER})(?!(?:${OPERATIONS})(?!${LETTER}))${LETTER}+(?![\d(]|${LETTER})`;
/** A colon with no space after it, or with one on both sides, divides. */
const PUNCTUATION = /[,.](?!\d)|(?<! ):(?!\d)|[;。、→⇒"“”'’❌\u{1f300}-\u{1faff}]|[-=]>| \((?=\p{L})|^[#>]+/u;
const NOT_ARITHMETIC = new RegExp(String.raw`${WORD}|(?!${LETTER})\p{L}|${PUNCTUATION.source}`, 'giu');

/**
 * The expressions among some words. Each is taken with all that touches it, be that a power, a function
 * or a sign of inequality, so that a part is never judged in place of the whole.
 */
export function* expressionsIn(text: string): Generator<string> {
  for (const [piece] of narrow(text).replace(NOT_ARITHMETIC, '\n').matchAll(/.{3,}/g)) {
    // After a stated result, an exclamation mark is no factorial.
    if (hasOperation(piece)) yield piece.trim().replace(/(= ?\d+) ?!$/, '$1');
  }
}

function hasOperation(text: string): boolean {
  if (!/\d/.test(text)) return false;
  if (/\^|[\d)] ?\(/.test(text)) return true;
  const signs = text.replace(/[a-z]{2,}|[\d\s]/gi, '').slice(0, LIMITS.expression);
  return tokenize(signs).some(({ kind }) => OPERATORS.some((op) => op === kind));
}
