// Chromium decodes and parses a page sooner if all of it is ASCII, which tells in a single file of two megabytes.

const hexOf = (character: string): string => (character.codePointAt(0) ?? 0).toString(16);

/** Also NUL, which the page's parser would replace. An escaped backslash is passed over, and a needless one dropped. */
export function asciiScript(source: string): string {
  return source.replace(/\\\\|\\?([\0\u0080-\uffff])/g, (all, unit?: string) =>
    unit ? `\\u${hexOf(unit).padStart(4, '0')}` : all,
  );
}

export function asciiStyles(source: string): string {
  return source.replace(/\P{ASCII}/gu, (character) => `\\${hexOf(character).padStart(6, '0')}`);
}

export function asciiMarkup(source: string): string {
  return source.replace(/\P{ASCII}/gu, (character) => `&#x${hexOf(character)};`);
}
