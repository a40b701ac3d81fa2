import { ok, type Result, refuse } from '../../../core/result.ts';
import { printable, quoted, sameName } from '../../../core/text.ts';
import type { PictureSet } from '../../../people/sets/picture-set.ts';
import { NAME_LENGTH } from '../../../storage/roster.ts';
import { t } from '../messages/index.ts';
import { MOST_PLAYERS } from '../rules/record.ts';

const HEADING =
  /^(#|no\.?|number|((first|last|full|given|family|pupil|student) ?)?(names?|surname)|pupils?|students?|players?|e-?mail|sıra( no)?|adı?|ad[ıi]? soyad[ıi]?|soyad[ıi]?|[iİ]sim|öğrenci(ler)?|序号|学号|姓名|名字|学生)$/i;
const NUMBERING = /^(?:\(?\d+\s*(?:[.):、）]|-(?=\s|$))|[-–•*·])\s*/;
const BARE_NUMBER = /^\d+\s+(?=\S)/;

/** The names in a list as it is typed or pasted, one a line, or what is wrong with it, in words. */
export function readClassList(text: string): Result<string[], string> {
  const rows = text
    .normalize('NFKC')
    .split(/[\r\n]+/)
    .map(cellsOf)
    .filter((cells) => cells.length > 0);
  if (rows.length > 1 && rows[0]?.every((cell) => HEADING.test(cell))) rows.shift();
  const lines = rows.map((cells) => cells.join(' '));
  // "3 Musketeers" is a team, unless every line is numbered so.
  const isNumbered = lines.length > 1 && lines.every((line) => BARE_NUMBER.test(line));
  const names = lines.map((line) => (isNumbered ? line.replace(BARE_NUMBER, '') : line));

  const [first = ''] = names;
  const isOneRow = names.length === 1 && ((rows[0]?.length ?? 0) > 2 || /[,;、]/.test(first));
  if (isOneRow) return refuse(t().oneALine);
  if (names.length > MOST_PLAYERS) return refuse(t().tooMany(names.length, MOST_PLAYERS));
  const long = names.find((name) => [...name].length > NAME_LENGTH);
  if (long) return refuse(t().tooLong(quoted(long), NAME_LENGTH));
  const twin = names.find((name, index) => names.slice(0, index).some((other) => sameName(name, other)));
  return twin ? refuse(t().twins(twin)) : ok(names);
}

/** The people of a picture set who have names, as a list that might have been typed. */
export function listOf({ people }: PictureSet): string {
  return people.flatMap(({ name }) => name || []).join('\n');
}

/** A spreadsheet's row also has numbers, dates and addresses, which are no part of a name. */
function cellsOf(line: string): string[] {
  const cells = line
    .split('\t')
    .map((cell) => printable(cell.trim().replace(NUMBERING, '').replace(/\s+/g, ' ')));
  return cells.filter((cell) =>
    cells.length > 1 ? /\p{L}/u.test(cell) && !cell.includes('@') : cell !== '',
  );
}
