import { OPERATORS } from '../arithmetic.ts';
import { narrow, tokenize } from '../expression/tokens.ts';

/** These go on with a sum, so that `6 × 7 + 9 minus 2` is not taken for `6 × 7 + 9`. */
const OPERATION_WORDS =
  /^(?:x|plus|minus|times|twice|half|over|divided|multiplied|mod|modulo|squared|cubed|sqrt|factorial)$/i;

/** Of a script that has spaces. One that touches a number may be a variable or a function. */
const WORD = /\\?[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]{1,99}/u;
/** A colon with no space after it, or with one on both sides, divides. */
const PUNCTUATION = /[,.](?!\d)|(?<! ):(?!\d)|[;。、→⇒"“”'’❌\u{1f300}-\u{1faff}]|[-=]>| \((?=\p{L})|^[#>]+/u;
const NOT_ARITHMETIC = new RegExp(`(${WORD.source})|\\p{L}|${PUNCTUATION.source}`, 'gu');

/**
 * The expressions in a line of words. Each is taken with all that touches it, be that a power, a function
 * or a sign of inequality, so that a part is never judged in place of the whole.
 */
export function expressionsIn(line: string): string[] {
  const text = narrow(line);
  const cut = text.replace(NOT_ARITHMETIC, (_, word: string | undefined, at: number) =>
    word && isPartOfSum(word, text[at - 1], text[at + word.length]) ? word : '\n',
  );
  return (
    cut
      .split('\n')
      .filter(hasOperation)
      // After a stated result, an exclamation mark is no factorial.
      .map((expression) => expression.trim().replace(/(= ?\d+) ?!$/, '$1'))
  );
}

function isPartOfSum(word: string, before = '', after = ''): boolean {
  return word.startsWith('\\') || OPERATION_WORDS.test(word) || /[\d)]/.test(before) || /[\d(]/.test(after);
}

function hasOperation(text: string): boolean {
  if (!/\d/.test(text)) return false;
  const signs = text.replace(/[a-z]{2,}|[\d\s]/gi, '');
  return /\^|[\d)] ?\(/.test(text) || tokenize(signs).some(({ kind }) => OPERATORS.some((op) => op === kind));
}
