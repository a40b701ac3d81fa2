import { splitList } from '../../../solver/dealing/read-deal.ts';
import { LARGE_TILES } from '../../../solver/dealing/recipe.ts';
import { t } from '../messages/index.ts';
import { aroundArrow, isList, isNumeric, listIn, type Row, valuesIn } from './cells.ts';
import { BadFile, type Fields, type Wanted } from './fields.ts';
import { roleOf, TARGET_WORDS } from './names.ts';

/** `Target: 107`, anywhere on a line, with the rest of a `1,250` that its comma has cut off. */
const STATED_TARGET = new RegExp(
  String.raw`(?:${TARGET_WORDS})(?: number| sayı|数)?\s*([:=]?)\s*(\d[^\s;]*(?:; \d{3}(?![\s;]*\d)\S*)?)`,
  'i',
);
/** `Round 6:`, `#1:` or `Numbers:`, before three numbers or more. */
const LABEL = /^[^:]*[\p{L}#][^:]*:(?:\D*:)?\s*(?=\[?\d+(?:[\s,;、]+\d\w*){2})/u;

/** `1.`, `2)` or a bullet, before a line whose target is marked. */
const ITEM = /^(?:\d+[.)]|[-*•])\s+(?=\d.*[\p{L}→>=])/u;
const RUN_OF_NUMBERS = /(?:^|[,;])\s*\d+(?:\s*[,;]\s*\d+){3,}\s*(?:[,;]|$)/;

/** The king of a pack of cards. */
const LARGEST_SMALL_TILE = 13;
const FEWEST_IN_A_HAND = 4;
const LINES_TO_JUDGE_BY = 20;

/** Reads lines that have no header above them. */
export class Headerless {
  private readonly wanted: Wanted;
  /** How many lines have ended in what could be one more tile; nothing once one has not. */
  private allTiles: number | undefined = 0;

  constructor(wanted: Wanted) {
    this.wanted = wanted;
  }

  read(row: Row): Fields {
    if (this.wanted.needsAnswer) throw new BadFile(t().noAnswerColumn);
    const found = withMarks(row);
    const marked = found ?? this.besideList(row.cells);
    if (marked?.target !== undefined && this.wanted.targetGiven) throw new BadFile(t().targetOnLineToo);
    if (marked && (marked.target !== undefined || this.wanted.targetGiven || found?.allAreTiles))
      return marked;
    const filled = row.cells.filter(Boolean);
    const [list = '', target = ''] = filled;
    if (!marked && filled.length === 2 && !/\s/.test(target) && !this.wanted.targetGiven) {
      return { numbers: listIn(list), target };
    }
    const values = marked?.numbers ?? (filled.length === 1 ? listIn(list) : filled.flatMap(valuesIn));
    if (filled.length > 1 && !marked && isList(target)) this.wanted.warn(t().firstIsTile);
    if (this.wanted.targetGiven) return { numbers: values };
    this.noteEnding(values);
    return { numbers: values.slice(0, -1), target: values.at(-1) };
  }

  end(): void {
    if (this.allTiles) this.wanted.warn(t().lastIsTarget);
    this.allTiles = undefined;
  }

  /** Among labels, the numbers are the one cell that is a list, and the target is the next. */
  private besideList(cells: string[]): Fields | undefined {
    if (!hasListAmongLabels(cells)) return undefined;
    const at = cells.findIndex(isList);
    const [before = '', list = '', next = '', after = ''] = [-1, 0, 1, 2].map((offset) => cells[at + offset]);
    for (const cell of [before, after]) if (/^\d+$/.test(cell)) this.wanted.warn(t().leftOutBesideList);
    const hasNone = next === '' || (this.wanted.targetGiven && !/^\d+$/.test(next));
    return { numbers: listIn(list), target: hasNone ? undefined : next };
  }

  private noteEnding(values: string[]): void {
    if (this.allTiles === undefined) return;
    const last = Number(values.at(-1));
    const isTile =
      values.length >= FEWEST_IN_A_HAND && (last <= LARGEST_SMALL_TILE || LARGE_TILES.includes(last));
    this.allTiles = isTile ? this.allTiles + 1 : undefined;
    if (this.allTiles === LINES_TO_JUDGE_BY) this.end();
  }
}

/** A mistyped first puzzle must be reported, not skipped as a title. */
export function looksLikePuzzle(row: Row): boolean {
  if (hasListAmongLabels(row.cells) || RUN_OF_NUMBERS.test(row.cells.join())) return true;
  const marked = withMarks(row);
  const words =
    marked?.numbers ?? row.cells.flatMap((cell) => (/^[[(]?\d/.test(cell) ? listIn(cell) : cell || []));
  const numbers = words.filter(isNumeric).length;
  return (
    numbers > words.length / 2 ||
    (numbers > 1 && (isNumeric(words[0] ?? '') || STATED_TARGET.exec(row.cells.join(' '))?.[1] === ':'))
  );
}

/** `#1` before a list is its number, not a comment. */
export function isNumbered({ cells }: Row): boolean {
  const [first = '', second = ''] = cells;
  return /^#\d+:/.test(first) || (/^#\d+$/.test(first) && isList(second));
}

function hasListAmongLabels(cells: string[]): boolean {
  return cells.filter(isList).length === 1 && cells.some((cell) => cell && !isList(cell) && !isNumeric(cell));
}

/** A line with an arrow, a label, or the word "target". */
function withMarks(row: Row): (Fields & { allAreTiles: boolean }) | undefined {
  const text = row.cells.join(row.delimiter === ' ' ? ' ' : '; ').replace(ITEM, '');
  if (!/[^\d\s;]/.test(text)) return undefined;
  const stated = STATED_TARGET.exec(text);
  const untargeted = text.replace(STATED_TARGET, ' ').trim();
  const [label = ''] = LABEL.exec(untargeted) ?? [];
  const rest = untargeted.slice(label.length).replace(/[\s.。;,]+$/, '');
  const [numbers = rest, target = stated?.[2]?.replace('; ', ',').replace(/[.,。:]$/, '')] =
    (!stated && aroundArrow(rest)) || [];
  if ((target === undefined && !label) || !/\d/.test(numbers)) return undefined;
  // After "Numbers:" the last is one of them too.
  const allAreTiles = roleOf(/\p{L}*(?=:\s*$)/u.exec(label)?.[0] ?? '') === 'tiles';
  return { numbers: splitList(numbers), target, allAreTiles };
}
