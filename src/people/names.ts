// Names as registers write them.

const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;

/** A name in the order in which it is said, and apart from it a suffix such as “Jr.”. */
export function partsOf(written: string): { name: string; suffix: string } {
  const parts = written
    .split(/[,，]/)
    .map((part) => part.trim().replace(/\s+/g, ' '))
    .filter(Boolean);
  const suffix = parts.length > 1 && SUFFIX.test(parts.at(-1) ?? '') ? (parts.pop() ?? '') : '';
  return { name: parts.reverse().join(' '), suffix };
}

/** “Boyd, Marcus, Jr.” is Marcus Boyd Jr. */
export function givenFirst(written: string): string {
  const { name, suffix } = partsOf(written);
  return `${name} ${suffix}`.trim();
}
