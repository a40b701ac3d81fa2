import { areAligned, gapDown, heightOf, rowsOf, shareColumn, shareRow, union } from './boxes.ts';
import { type Caption, isBeside } from './captions.ts';
import type { Reading } from './layout.ts';
import type { Phrase, Strip } from './phrases.ts';

/** Names that are set like the others, in the same columns, and that no picture has taken. */
export function unpicturedIn({ side, entries, naming }: Reading, { phrases }: Strip): string[] {
  const taken = new Set(entries.flatMap((entry) => entry.phrases));
  const models = entries.filter(({ name }) => name);
  const nameStarts = models.flatMap(({ parts }) => rowsOf(parts)[0]?.[0] ?? []);
  const fewestPhrases = Math.min(...models.map((model) => model.phrases.length));
  const listed = union(entries.map(({ picture }) => picture));
  const names: string[] = [];
  for (const start of phrases) {
    if (taken.has(start) || !start.words) continue;
    const model = models.find((_, index) => isSetLike(start, nameStarts[index]));
    const modelStart = model && nameStarts[models.indexOf(model)];
    if (!model || !modelStart) continue;
    const free = phrases.filter((phrase) => !taken.has(phrase));
    const caption = captionLike(model, start.top - modelStart.top, free).filter(
      (phrase) => isBeside(side) || shareColumn(phrase, start),
    );
    const { name, parts } = naming.nameIn(caption);
    // A title or a footnote may be set like a name, but stands alone, before the list or well after it.
    const isInList = start.top > listed.top && gapDown(start, listed) < 2 * heightOf(model.picture);
    const isInRow = nameStarts.some((other) => shareRow(other, start));
    const isWhole = caption.length >= Math.min(2, fewestPhrases);
    if (!parts.includes(start) || !(isInRow || (isWhole && (isInList || caption.length > 1)))) continue;
    names.push(name);
    for (const phrase of caption) taken.add(phrase);
  }
  return names;
}

function isSetLike(phrase: Phrase, name: Phrase | undefined): boolean {
  return !!name && Math.abs(heightOf(phrase) - heightOf(name)) < 0.3 && areAligned(phrase, name);
}

/** What lies where the model's phrases would, were they moved down so far, and the rest of an unfinished line. */
function captionLike(model: Caption, shift: number, free: Phrase[]): Phrase[] {
  const bounds = union(model.phrases);
  const area = { ...bounds, top: bounds.top + shift, bottom: bounds.bottom + shift };
  const inside = free.filter((phrase) => shareRow(phrase, area) && shareColumn(phrase, area));
  const finishes = (phrase: Phrase): boolean =>
    inside.some(
      (line) =>
        /[,-]$/.test(line.words) &&
        shareColumn(line, phrase) &&
        phrase.top > line.top &&
        gapDown(line, phrase) < heightOf(line),
    );
  return free.filter((phrase) => inside.includes(phrase) || finishes(phrase));
}
