import { BadInput } from '../../../ui/terminal/bad-input.ts';
import { UNDECODED } from '../../decode.ts';
import { t } from '../messages/index.ts';
import type { Wanted } from '../puzzle.ts';
import { delimiterOf } from './cells.ts';
import { type Entry, LONGEST } from './fields.ts';
import { JSON_START, parseJson, recordsIn } from './json.ts';

/** As the first line of an indented document ends, and a line of JSON Lines that was cut short seldom does. */
const GOES_ON = /^\s*\[|[[{,]\s*$/;
/** A Markdown fence or a comment, which no line of JSON can be. */
const AROUND_JSON = /^\s*(```\w*\s*$|\/\/)/;

/** Joins the lines of a quoted cell; or of a JSON document, which it gives as its records. */
export async function* entriesIn(batches: AsyncIterable<string[]>, wanted: Wanted): AsyncGenerator<Entry[]> {
  let [count, heldLength] = [0, 0];
  let isDocument: boolean | undefined;
  const held: string[] = [];
  /** A quote that is never closed joins nothing, so that it hides no puzzle. */
  const release = (end: number): Entry[] =>
    held.splice(0).map((text, at, all) => ({ line: end - all.length + at, text }));

  function take(text: string, line: number): Entry | Entry[] {
    // Until a document has begun, such a line may as well be a title, a header or a bad row.
    if (isDocument !== false && AROUND_JSON.test(text)) return isDocument ? [] : { line, text };
    if (isDocument === undefined) {
      if (!text.trim()) return [];
      const whole = JSON_START.test(text) && parseJson(text);
      const records = !text.includes(UNDECODED) && recordsIn(whole, wanted);
      isDocument = whole === undefined && GOES_ON.test(text);
      if (records) return records.map((record) => ({ record }));
    }
    const isFirst = held.length === 0;
    if (isFirst && !isDocument && !opensCell(text)) return { line, text };
    heldLength = text.length + (isFirst ? 0 : heldLength + 1);
    if (heldLength > LONGEST.json) throw new BadInput(t().tooLarge(LONGEST.json));
    const cell = isFirst || isDocument ? 'open' : heldLength > LONGEST.row ? 'stray' : cellAfter(text);
    if (cell === 'stray') return release(line).concat(take(text, line));
    held.push(text);
    return cell === 'open' ? [] : { line: line - held.length + 1, text: held.splice(0).join('\n') };
  }

  for await (const lines of batches) yield lines.flatMap((text) => take(text, ++count));
  if (!isDocument) return yield release(count + 1);
  const text = held.splice(0).join('\n');
  if (text.includes(UNDECODED)) throw new BadInput(t().undecoded);
  const document = parseJson(text);
  if (!document) throw new BadInput(t().badDocument);
  yield (recordsIn(document, wanted) ?? [document]).map((record) => ({ record }));
}

function opensCell(text: string): boolean {
  if (/^\s*(\[?\s*\{|#\s)/.test(text) || !text.includes('"')) return false;
  const parts = text.replaceAll('""', '').split('"');
  return parts.length % 2 === 0 && ['', delimiterOf(text)].includes(parts.at(-2)?.slice(-1) ?? '');
}

/** Within a cell, quotes come in pairs. The first lone one must end it. */
function cellAfter(text: string): 'open' | 'closed' | 'stray' {
  const [, rest] = /"(.*)/s.exec(text.replaceAll('""', '')) ?? [];
  if (rest === undefined) return 'open';
  return /^\s*($|[\t;|,、])/.test(rest) ? (opensCell(rest) ? 'open' : 'closed') : 'stray';
}
