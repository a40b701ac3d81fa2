import { ok, type Result, refuse } from '../../../core/result.ts';
import { quoted, withoutAccents } from '../../../core/text.ts';
import type { Face } from '../../../people/faces.ts';
import { t } from '../messages/index.ts';
import { filterFaces } from '../play/palette.ts';
import { emojiOf } from './emoji.ts';

const MOST_NAMED = 6;

/** A face's number in the list, its emoji, or a name up to the next comma. */
const PIECE = /\d+|\p{Extended_Pictographic}|[\p{L}][^\d,;、\p{Extended_Pictographic}]*/gu;

/** The faces that a line names, or what is unclear about it. */
export function readFaces(line: string, faces: readonly Face[]): Result<Face[], string> {
  const named: Face[] = [];
  for (const piece of line.normalize('NFKC').match(PIECE) ?? []) {
    const [face, ...others] = candidates(piece.trim(), faces);
    const text = quoted(piece.trim());
    if (!face) return refuse(t().plain.noSuchFace(text));
    if (others.length > 0) {
      const some = [face, ...others].slice(0, MOST_NAMED).map((each) => listed(each, faces));
      return refuse(t().plain.whichFace(text, some.join(', ') + (others.length >= MOST_NAMED ? '…' : '')));
    }
    named.push(face);
  }
  return ok(named);
}

export function spoken({ id, name }: Face): string {
  return `${emojiOf(id)} ${name}`;
}

export function listed(face: Face, faces: readonly Face[]): string {
  return `${faces.findIndex(({ id }) => id === face.id) + 1} ${spoken(face)}`;
}

function candidates(text: string, faces: readonly Face[]): Face[] {
  const exact = faces.filter(
    ({ id, name }, index) =>
      Number(text) === index + 1 || text === emojiOf(id) || withoutAccents(name) === withoutAccents(text),
  );
  return exact.length > 0 ? exact : filterFaces(faces, text);
}
