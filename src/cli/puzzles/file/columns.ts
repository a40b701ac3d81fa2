import { quoted } from '../../../core/text.ts';
import { MAX_LARGE } from '../../../solver/dealing/recipe.ts';
import { BadInput } from '../../../ui/terminal/bad-input.ts';
import { t } from '../messages/index.ts';
import { isList, isNumeric, listIn, valuesIn } from './cells.ts';
import { BadFile, type Fields, type Wanted } from './fields.ts';
import { type Role, roleOf, stemOf } from './names.ts';

/** Where in a row each part is. */
export type Columns = { count: number; tiles: number[]; target?: number; answer?: number };

/** A column, with its cell in the first row. */
type Column = { at: number; name: string; role: Role; cell: string };

const WHOLE = /^[\d\s]+([.,]00?)?$/;

/** Goes by the columns' names, and where those leave doubt, by the first row. Only in a table is anything guessed. */
export function chooseColumns(names: string[], row: string[], wanted: Wanted, isTable = true): Columns {
  const all = names.map((name, at) => ({ at, name, role: roleOf(name), cell: row[at] ?? '' }));
  const answer = wanted.needsAnswer ? answerAmong(all, wanted) : undefined;
  if (wanted.needsAnswer && !answer && isTable) throw new BadFile(t().noAnswerColumn);
  let target = all.find(({ role }) => role === 'target');
  if (wanted.targetGiven && target) throw new BadFile(t().targetColumnToo(quoted(target.name)));
  if (!wanted.targetGiven && !target && isTable) {
    target = all.findLast(
      (each) => each.role !== 'label' && each !== answer && (each.role !== 'attempt' || isNumeric(each.cell)),
    );
    if (!target || !WHOLE.test(target.cell) || isList(target.cell)) throw new BadFile(t().noTargetColumn);
    wanted.warn(t().assumedTarget(quoted(target.name)));
  }

  const others = all.filter(
    (each) => each !== target && ['puzzle', 'part', 'tiles', 'unknown'].includes(each.role),
  );
  const named = namedTiles(others, target?.at ?? all.length);
  const lists = others.filter(({ cell }) => isList(cell));
  const tiles = named.length > 0 ? named : lists.length === 1 || !isTable ? lists.slice(0, 1) : others;
  if (tiles === others && others.length > 1)
    wanted.warn(t().assumedTiles(others.map(({ name }) => quoted(name))));
  for (const column of isTable ? others : []) {
    const mayBeTile = column.cell ? WHOLE.test(column.cell) : tiles.length > 1;
    if (mayBeTile && !tiles.includes(column)) wanted.warn(t().ignoredColumn(quoted(column.name)));
  }
  return { count: all.length, tiles: tiles.map(({ at }) => at), target: target?.at, answer: answer?.at };
}

/** A reference solution must never be marked in place of somebody's answer. */
function answerAmong(all: Column[], { warn }: Wanted): Column | undefined {
  const named = all.find(({ role }) => role === 'answer');
  const attempts = named ? [] : all.filter(({ role }) => role === 'attempt');
  const names = attempts.map(({ name }) => quoted(name));
  if (names.length > 1) throw new BadFile(t().whichAnswer(names));
  // It is what `solve --json` calls its own.
  if (names[0] && names[0] !== 'expression') warn(t().assumedAnswer(names[0]));
  return named ?? attempts[0];
}

/** Many names that could be a tile's are something else's: a count beside a list, or `c1` across the target from `n1`. */
function namedTiles(columns: Column[], targetAt: number): Column[] {
  const named = columns.filter(({ role }) => role === 'tiles' || role === 'part');
  const list = named.find(({ role, cell }) => role === 'tiles' && isList(cell));
  const isCount = (cell: string): boolean => cell !== '' && Number(cell) <= MAX_LARGE;
  if (list)
    return named.filter(
      (each) => stemOf(each.name) === stemOf(list.name) || (each.role === 'part' && !isCount(each.cell)),
    );
  const [before, after] = [named.filter(({ at }) => at < targetAt), named.filter(({ at }) => at > targetAt)];
  const stems = (after.length > before.length ? after : before).map(({ name }) => stemOf(name));
  return named.filter(({ name, role }) => role === 'part' || stems.includes(stemOf(name)));
}

export function fieldsIn(cells: string[], { count, tiles, target, answer }: Columns): Fields {
  const extra = Math.max(cells.length - count, 0);
  const [first = 0] = tiles;
  // In "numbers,target" the list may spill over many cells, if no later column could be mistaken for it.
  const maySpill =
    tiles.length === 1 && (first === count - 1 || (first === count - 2 && target === count - 1));
  if (extra > 0 && !maySpill) throw new BadInput(t().extraCells(cells.length, count));
  const cell = (column?: number): string | undefined =>
    column === undefined ? undefined : (cells[column > first ? column + extra : column] ?? '');
  const numbers =
    tiles.length === 1
      ? listIn(cells.slice(first, first + extra + 1).join(' '))
      : tiles.flatMap((column) => valuesIn(cell(column) ?? ''));
  return { numbers, target: cell(target), answer: cell(answer) };
}
