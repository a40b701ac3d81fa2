// Names as registers write them.

const SUFFIX = /^([js]r|[js]nr|ii|iii|iv)\.?$/i;
const FAMILY_FIRST = /^[\p{Script=Han}\p{Script=Hangul}\s]+$/u;

/** In Chinese and Korean the family name is said first. */
export function isFamilyFirst(name: string): boolean {
  return FAMILY_FIRST.test(name);
}

/** A name in the order in which it is said, and apart from it a suffix such as “Jr.”. */
export function partsOf(written: string): { name: string; suffix: string } {
  const wordsOfParts = written.split(/[,，،]/).map((part) => part.split(/\s+/).filter(Boolean));
  const suffix = takeSuffix(wordsOfParts);
  const parts = wordsOfParts.map((words) => words.join(' ')).filter(Boolean);
  // Three parts are no register's name, but may be a team's.
  if (parts.length !== 2) return { name: parts.join(', '), suffix };
  return { name: isFamilyFirst(parts.join('')) ? parts.join('') : parts.reverse().join(' '), suffix };
}

/** “Boyd, Marcus, Jr.” is Marcus Boyd Jr., and “王, 芳” is 王芳. */
export function givenFirst(written: string): string {
  const { name, suffix } = partsOf(written);
  return `${name} ${suffix}`.trim();
}

/** A suffix may end any part, but never begins the name: Ii is a family. */
function takeSuffix(parts: string[][]): string {
  const suffixed = parts.find((words, index) => index + words.length > 1 && SUFFIX.test(words.at(-1) ?? ''));
  return suffixed?.pop() ?? '';
}
