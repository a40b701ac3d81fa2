/** Makes a user's text safe for one line of a terminal: no escapes, line breaks or direction overrides. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

const LONGEST_QUOTE = 40;

/** A user's text, fit to stand in a message. */
export function quoted(text: string): string {
  const characters = [...text];
  return printable(
    characters.length > LONGEST_QUOTE ? `${characters.slice(0, LONGEST_QUOTE).join('')}…` : text,
  );
}

/** Whether two names differ only in their letter case or spacing, in Turkish too. */
export function sameName(a: string, b: string): boolean {
  const plain = (name: string): string =>
    name.normalize('NFKC').trim().replace(/\s+/g, ' ').replace(/[İı]/g, 'i').toLowerCase();
  return plain(a) === plain(b);
}
