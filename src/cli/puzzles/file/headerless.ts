import { quoted } from '../../../core/text.ts';
import { LARGE_TILES } from '../../../solver/dealing/recipe.ts';
import { BadInput } from '../../../ui/terminal/bad-input.ts';
import { t } from '../messages/index.ts';
import { isList, isNumeric, listIn, type Row, rowOf, valuesIn } from './cells.ts';
import { BadFile, type Entry, type Fields } from './fields.ts';
import { readMarks, STATED_TARGET } from './marks.ts';

const RUN_OF_NUMBERS = /(?:^|[,;])\s*\d+(?:\s*[,;]\s*\d+){3,}\s*(?:[,;]|$)/;
const HAND = { fewestCards: 4, king: 13 };
const LINES_TO_JUDGE_BY = 20;

/** With no header, a line must hold nothing that could be mistaken for a tile. The first lines show the layout. */
export function headerlessReader(first: Entry[], hasTarget: boolean, warn: (message: string) => void) {
  const rows = first.slice(0, LINES_TO_JUDGE_BY).map(({ text = '' }) => rowOf(text));
  const bare = rows.filter(({ cells }) => cells.length > 0 && !/[\p{L}#:=→>]/u.test(cells.join()));
  if (hasTarget && bare.length > 0 && bare.every(endsInTile)) warn(t().lastIsTarget);
  // A column that is empty throughout only spaces the others.
  const isFilled = (at: number): boolean => bare.some(({ cells }) => cells[at]);

  return (row: Row): Fields => {
    const marked = readMarks(row) ?? besideList(row, hasTarget);
    if (marked?.target !== undefined && !hasTarget) throw new BadFile(t().targetOnLineToo);
    if (marked && (marked.target !== undefined || marked.allAreTiles || !hasTarget)) return marked;
    if (marked) return { numbers: marked.numbers.slice(0, -1), target: marked.numbers.at(-1) };
    for (let at = 0; at < row.width; at++)
      if (!row.cells[at] && isFilled(at)) throw new BadInput(t().emptyCell(at + 1));
    const cells = row.cells.filter(Boolean);
    const [list = '', next = ''] = cells;
    if (hasTarget && cells.length === 2 && !/\s/.test(next)) return { numbers: listIn(list), target: next };
    if (cells.length > 1 && cells.some(isList)) throw needsHeader(row);
    const values = cells.length === 1 ? listIn(list) : cells.flatMap(valuesIn);
    return hasTarget ? { numbers: values.slice(0, -1), target: values.at(-1) } : { numbers: values };
  };
}

export function needsHeader({ cells }: Row): BadFile {
  return new BadFile(t().noHeader(cells.slice(0, LINES_TO_JUDGE_BY).map(quoted)));
}

/** A mistyped first puzzle must be reported, not skipped as a title. */
export function looksLikePuzzle(row: Row): boolean {
  if (hasListAmongLabels(row) || RUN_OF_NUMBERS.test(row.cells.join())) return true;
  const words =
    readMarks(row)?.numbers ??
    row.cells.flatMap((cell) => (/^[[(]?\d/.test(cell) ? listIn(cell) : cell || []));
  const count = words.filter(isNumeric).length;
  const opensAsOne = isNumeric(words[0] ?? '') || STATED_TARGET.exec(row.cells.join(' '))?.[1] === ':';
  return count > words.length / 2 || (count > 1 && opensAsOne);
}

function endsInTile({ cells }: Row): boolean {
  const values = cells.length === 2 ? [] : cells.flatMap(valuesIn);
  const last = Number(values.at(-1));
  return values.length >= HAND.fewestCards && (last <= HAND.king || LARGE_TILES.includes(last));
}

/** Among labels, the numbers are the one list and the target is the next cell, if no other number adjoins them. */
function besideList(row: Row, hasTarget: boolean): ReturnType<typeof readMarks> {
  if (!hasListAmongLabels(row)) return undefined;
  const at = row.cells.findIndex(isList);
  const [before = '', list = '', next = '', after = ''] = [-1, 0, 1, 2].map((step) => row.cells[at + step]);
  if (/^\d+$/.test(before) || /^\d+$/.test(after)) throw needsHeader(row);
  const target = next && (hasTarget || /^\d+$/.test(next)) ? next : undefined;
  return { numbers: listIn(list), target, allAreTiles: true };
}

function hasListAmongLabels({ cells }: Row): boolean {
  return cells.filter(isList).length === 1 && cells.some((cell) => cell && !isList(cell) && !isNumeric(cell));
}
