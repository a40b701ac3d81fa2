// What a piece of a roster's text says, wherever it stands.

/** What a label or a column's heading calls the text that goes with it. */
export type Role = 'name' | 'surname' | 'other';

const NAME =
  /^((student|pupil|child)('?s)? ?|ogrenci(nin)? |学生)?((full|first|given) ?name|(fore)?names?|adi?( ?soyadi?)?|isim|姓名|名字?)$|^(student|pupil|ogrenci|学生)$/;
const SURNAME = /^((student|pupil) |ogrenci )?(surname|(last|family) ?name|soyadi?|soyisim|姓氏?)$/;
const NOBODY =
  /^(fe)?male$|^(boy|girl|kiz|erkek|kadin|[男女]生?)$|\b(photo(graph)?s?|pictures?|image|fotograf|resim)\b|照片/;
const ADDRESS = /\S*(@|:\/\/|www\.)\S*/g;
const LETTERS = /^\p{L}[\p{L}\p{M} ,.'’()·・‐-]+$/u;

function plain(text: string): string {
  return text
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}| (?=\p{sc=Han})/gu, '')
    .replaceAll('ı', 'i')
    .replaceAll('’', "'")
    .trim();
}

export function roleOf(label: string): Role {
  if (SURNAME.test(plain(label))) return 'surname';
  return NAME.test(plain(label)) ? 'name' : 'other';
}

export function withoutAddresses(text: string): string {
  return text.replace(ADDRESS, '').trim();
}

/** The text less its label, numbers and addresses, if what remains could be a name or a part of one. */
export function wordsOf(text: string): string {
  const words = withoutAddresses(text)
    .replace(/^.*:/, '')
    .replace(/(\p{sc=Han}) (?=\p{sc=Han})/gu, '$1')
    .replace(/^\d+[.)]|[^\s\p{sc=Han}]*\d[^\s\p{sc=Han}]*/gu, '')
    .replace(/^[\s,.|•·–-]+|\s[\s|•·–-]*$/g, '')
    .replace(/\s+/g, ' ');
  const isName = LETTERS.test(words) || /^\p{sc=Han}$/u.test(words);
  return isName && !NOBODY.test(plain(words)) && roleOf(words) === 'other' ? words : '';
}

/** The lines of one name. Chinese has no spaces, and a line may break at a hyphen. */
export function joined(lines: string[]): string {
  return lines
    .join('\n')
    .replace(/(-|\p{sc=Han}(?=\n\p{sc=Han}))\n/gu, '$1')
    .replaceAll('\n', ' ');
}
