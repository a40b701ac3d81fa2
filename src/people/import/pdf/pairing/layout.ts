// Decides, from the whole document, on which side of its picture a name stands.
import { median } from './boxes.ts';
import { type Caption, captionsOn, gapTo, isBeside, lineWidthAmong, SIDES, type Side } from './captions.ts';
import { type Name, type Naming, namingOf } from './naming.ts';
import type { Strip } from './phrases.ts';

/** The document as it reads with the names on one side. */
export type Reading = { side: Side; naming: Naming; entries: (Caption & Name)[] };

/** Undefined unless one side is better than every other. */
export function bestReading(strip: Strip): Reading | undefined {
  const readings = SIDES.map((side) => readingOn(side, strip));
  for (const reading of readings) {
    const verdicts = readings.filter((other) => other !== reading).map((other) => beats(reading, other));
    // A few pictures with words near them do not make a layout.
    if (verdicts.includes('no') || worded(reading).length < strip.pictures.length / 2) continue;
    if (!verdicts.includes('narrowly')) return reading;
    return { ...reading, entries: reading.entries.map((entry) => ({ ...entry, isDoubtful: true })) };
  }
  return undefined;
}

function readingOn(side: Side, strip: Strip): Reading {
  const captions = captionsOn(side, strip);
  const naming = namingOf(
    captions.map(({ phrases }) => phrases),
    isBeside(side) ? 0 : lineWidthAmong(strip.pictures),
  );
  return {
    side,
    naming,
    entries: captions.map((caption) => ({ ...caption, ...naming.nameIn(caption.phrases) })),
  };
}

/** What could be a name, with each picture that has any: a side is not ruled out by being hard to read. */
function worded({ entries, naming }: Reading): Caption[] {
  return entries
    .map(({ picture, phrases }) => ({ picture, phrases: naming.candidatesIn(phrases) }))
    .filter(({ phrases }) => phrases.length > 0);
}

const isNearer = (gap: number, other: number): boolean => other > 1.5 * gap + 3;

/**
 * In a grid, the name below one photo is also above the next. The wrong side gives itself away by leaving a row
 * without names, and by being further from them.
 */
function beats(reading: Reading, rival: Reading): 'clearly' | 'narrowly' | 'no' {
  const [ours, theirs] = [worded(reading), worded(rival)];
  const lead = ours.length - theirs.length;
  if (theirs.length === 0) return 'clearly';
  if (reading.naming.isLabelled !== rival.naming.isLabelled && theirs.length >= ours.length / 2)
    return reading.naming.isLabelled && lead >= 0 ? 'clearly' : 'no';
  if (lead < 0) return 'no';
  const ourPhrases = new Set(ours.flatMap(({ phrases }) => phrases));
  const isSameText = theirs.some(({ phrases }) => phrases.some((phrase) => ourPhrases.has(phrase)));
  // Different words on two sides: either might be the names.
  if (!isSameText) return theirs.length <= ours.length / 2 ? 'clearly' : 'no';
  const [ourGap = 0, theirGap = 0] = [ours, theirs].map((entries) =>
    median(entries.map(({ phrases, picture }) => gapTo(phrases, picture))),
  );
  if (lead > 1 && ours.length === reading.entries.length) return 'clearly';
  // Text that starts at the left of its cell may well be nearer to a neighbour's photo.
  const gapsTell = !isBeside(reading.side);
  const leavesOut = theirs.some(({ phrases }) => phrases.some((phrase) => !ourPhrases.has(phrase)));
  if (lead === 0 || (lead === 1 && leavesOut))
    return gapsTell && reading.naming.isPlain && theirGap > 3 * ourGap + 12 ? 'narrowly' : 'no';
  if (isNearer(ourGap, theirGap)) return gapsTell ? 'clearly' : 'narrowly';
  return ours.length === reading.entries.length && !isNearer(theirGap, ourGap) ? 'narrowly' : 'no';
}
