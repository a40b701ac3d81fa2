// What a piece of a roster's text says, wherever it stands.
import { withoutAccents } from '../../../../core/text.ts';
import { roleOf as columnRoleOf, isGender, isNameHeading, isRemark } from '../../../lists/words.ts';

/** What a label or a column's heading calls the text that goes with it. */
export type Role = 'name' | 'surname' | 'other';

const NO_PHOTO = /\b(photo(graph)?s?|pictures?|image|fotograf|resim)\b|照片/;
const ADDRESS = /\S*(@|:\/\/|www\.)\S*/g;
const LETTERS = /^\p{L}[\p{L}\p{M} ,.'’()·・‐-]+$/u;

export function roleOf(label: string): Role {
  const role = columnRoleOf(label);
  if (role === 'family') return 'surname';
  return role === 'name' || role === 'given' ? 'name' : 'other';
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
  const isNobody =
    NO_PHOTO.test(withoutAccents(words)) || isGender(words) || isNameHeading(words) || isRemark(words);
  return isName && !isNobody ? words : '';
}

/** The lines of one name. Chinese has no spaces, and a line may break at a hyphen. */
export function joined(lines: string[]): string {
  return lines
    .join('\n')
    .replace(/(-|\p{sc=Han}(?=\n\p{sc=Han}))\n/gu, '$1')
    .replaceAll('\n', ' ');
}
