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

/** The same for names that differ only in their letter case or spacing, in Turkish too. */
export function plainName(name: string): string {
  return name.normalize('NFKC').trim().replace(/\s+/g, ' ').replace(/[İı]/g, 'i').toLowerCase();
}

export function sameName(a: string, b: string): boolean {
  return plainName(a) === plainName(b);
}

/** Accents, Hebrew's points, and Arabic's vowel signs, hamza and stretching stroke. */
const OPTIONAL_MARKS = /[\u0300-\u036f]|(?=\p{M})[\u0591-\u06ff]|\u0640/gu;

/** Also without the marks that writers leave out. Those of Devanagari or Thai are letters in all but name, and stay. */
export function withoutAccents(name: string): string {
  const bare = plainName(name).normalize('NFD').replace(OPTIONAL_MARKS, '');
  return bare.normalize('NFC').replace(/[øłđðæœßəς]/g, (letter) => STROKED[letter] ?? letter);
}

/** Letters that Unicode does not take apart. */
const STROKED: Record<string, string> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
  ə: 'e',
  ς: 'σ',
};
