// Finds the name in a caption, by what all the captions of a document have in common.
import { givenFirst } from '../../../names.ts';
import { gapDown, heightOf, isMost, median, shareColumn, widthOf } from './boxes.ts';
import type { Phrase } from './phrases.ts';
import { joined } from './words.ts';

/** `parts` are the phrases that it was read from. */
export type Name = { name: string; isDoubtful: boolean; parts: Phrase[] };
export type Naming = {
  isLabelled: boolean;
  /** Whether a caption usually has one text that could be a name, and no more. */
  isPlain: boolean;
  candidatesIn(caption: Phrase[]): Phrase[];
  nameIn(caption: Phrase[]): Name;
};

const NO_NAME: Name = { name: '', isDoubtful: false, parts: [] };

const hasNameRole = ({ role }: Phrase): boolean => role === 'name' || role === 'surname';
const hasDigits = ({ text }: Phrase): boolean => /\d/.test(text);
const textOf = (parts: Phrase[]): string => joined(parts.map(({ words }) => words));
const isFullName = (parts: Phrase[]): boolean => / |\p{sc=Han}{2}/u.test(textOf(parts));
const isUnfinished = ({ words }: Phrase): boolean => /[,-]$/.test(words);

/** A line that is shorter than `lineWidth`, with the next word, was not broken for want of room. */
export function namingOf(captions: Phrase[][], lineWidth: number): Naming {
  const worded = captions
    .map((caption) => caption.filter(({ words }) => words))
    .filter(({ length }) => length);
  const isLabelled = isMost(worded, (caption) => caption.some(hasNameRole));
  const shared = sharedWords(worded);
  const isOwn = (phrase: Phrase): boolean =>
    phrase.words !== '' &&
    phrase.role !== 'other' &&
    (isLabelled && hasNameRole(phrase) ? !isInEvery(phrase, worded) : !shared.has(phrase.words));
  // A line with a number is an address or a class, unless the names themselves are numbered.
  const numbersAreApart = isMost(worded, (caption) =>
    caption.some((phrase) => isOwn(phrase) && !hasDigits(phrase)),
  );
  const candidatesIn = (caption: Phrase[]): Phrase[] =>
    caption.filter(
      (phrase) => isOwn(phrase) && (hasNameRole(phrase) || !(numbersAreApart && hasDigits(phrase))),
    );

  const all = worded.map(candidatesIn).filter(({ length }) => length);
  const size = median(all.map((candidates) => Math.max(...candidates.map(heightOf))));
  const fitting = (caption: Phrase[]): Phrase[] =>
    candidatesIn(caption).filter((phrase) => heightOf(phrase) < 1.1 * size);
  const widest = Math.max(lineWidth, ...worded.flatMap(fitting).map(widthOf));
  const usualLines = median(all.map((candidates) => largest(candidates).length));
  const fieldsIn = (caption: Phrase[]): Phrase[][] => {
    const lines = largest(fitting(caption));
    return fieldsOf(lines, lines.length > usualLines ? widest : Number.POSITIVE_INFINITY);
  };
  const usualCount = median(worded.map((caption) => fieldsIn(caption).length).filter(Boolean));
  const places = placesOfName(worded.map(fieldsIn).filter(({ length }) => length === usualCount));

  const nameIn = (caption: Phrase[]): Name => {
    if (isLabelled) return labelledName(candidatesIn(caption), widest);
    const fields = fieldsIn(caption);
    // A field more than usual may be the name of a neighbour who has no photo. With one fewer, the name may be missing.
    if (fields.length !== usualCount) return NO_NAME;
    const parts = places.flatMap((place) => fields[place] ?? []);
    const isSmall = parts.some((part) => heightOf(part) < 0.9 * size);
    if (isSmall && isMost(all, (candidates) => largest(candidates).length < candidates.length))
      return NO_NAME;
    const isSure = usualCount === 1 && !isSmall && parts.slice(0, -1).every(isUnfinished);
    return { name: givenFirst(textOf(parts)), isDoubtful: !isSure, parts };
  };
  return { isLabelled, isPlain: usualCount === 1, candidatesIn: fitting, nameIn };
}

/** Which fields make the name: the only full name, or two halves. Of two full names, either may be a parent's. */
function placesOfName(captions: Phrase[][][]): number[] {
  const places = [...(captions[0] ?? []).keys()];
  const full = places.filter((place) => isMost(captions, (fields) => isFullName(fields[place] ?? [])));
  if (full.length === 0 && places.length <= 2) return places;
  return full.length === 1 ? full : [];
}

function isInEvery({ words }: Phrase, captions: Phrase[][]): boolean {
  return captions.length > 2 && captions.every((caption) => caption.some((phrase) => phrase.words === words));
}

/** Words such as a class or a house: those at a place in the captions where most are repeated. */
function sharedWords(captions: Phrase[][]): Set<string> {
  const counts = new Map<string, number>();
  for (const { words } of captions.flat()) counts.set(words, (counts.get(words) ?? 0) + 1);
  const isRepeated = (words: string): boolean => (counts.get(words) ?? 0) > 1;
  const shared = new Set<string>();
  for (let place = 0; captions.some(({ length }) => length > place); place++) {
    const column = captions.flatMap((caption) => caption[place]?.words ?? []);
    if (isMost(column, isRepeated)) for (const words of column.filter(isRepeated)) shared.add(words);
  }
  return shared;
}

function largest(phrases: Phrase[]): Phrase[] {
  const size = Math.max(...phrases.map(heightOf));
  return phrases.filter((phrase) => heightOf(phrase) > 0.95 * size);
}

/** Puts together the lines that are one text, broken for want of room. */
function fieldsOf(phrases: Phrase[], widest: number): Phrase[][] {
  const fields: Phrase[][] = [];
  for (const phrase of phrases) {
    const field = fields.find((lines) => runsOn(lines.at(-1) ?? phrase, phrase, widest));
    if (field) field.push(phrase);
    else fields.push([phrase]);
  }
  return fields;
}

function runsOn(line: Phrase, next: Phrase, widest: number): boolean {
  if (!shareColumn(line, next) || gapDown(line, next) > 0.7 * heightOf(line) || next.text.includes(':'))
    return false;
  if (line.text.includes(',') && next.text.includes(',') && !/, *(jr|sr|i+v?)\.?$/i.test(next.text))
    return false;
  const firstWord = (next.text.search(/[ -]|$/) + 1) / next.text.length;
  return isUnfinished(line) || widthOf(line) + firstWord * widthOf(next) > widest;
}

/** Under headings, or after labels, such as Surname and Forename. */
function labelledName(candidates: Phrase[], widest: number): Name {
  const [given = [], family = []] = ['name', 'surname'].map((role) => {
    const cells = candidates.filter((phrase) => phrase.role === role);
    const afterLabel = fieldsOf(candidates, widest).find(
      ([first]) => first === cells[0] && first?.text.includes(':'),
    );
    return cells.length === 1 && afterLabel ? afterLabel : cells;
  });
  const isOneCell = (lines: Phrase[]): boolean =>
    lines.every((line, index) => {
      const before = lines[index - 1];
      return !before || (shareColumn(before, line) && !line.text.includes(':'));
    });
  if (!isOneCell(given) || !isOneCell(family)) return NO_NAME;
  const isChinese = /^\p{sc=Han}+$/u.test(textOf([...family, ...given]));
  const parts = isChinese ? [...family, ...given] : [...given, ...family];
  const isDoubtful =
    given.length === 0 || [given, family].some((lines) => !lines.slice(0, -1).every(isUnfinished));
  return { name: givenFirst(textOf(parts)), isDoubtful, parts };
}
