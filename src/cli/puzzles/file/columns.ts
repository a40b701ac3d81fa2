// The one rule, for tables and records alike: a column is taken only if its name, or a flag, says what it is.
import { quoted, sameName } from '../../../core/text.ts';
import type { Typed } from '../../../solver/dealing/read-deal.ts';
import { TILE_COUNT } from '../../../solver/dealing/recipe.ts';
import { BadInput } from '../../../ui/terminal/bad-input.ts';
import { t } from '../messages/index.ts';
import type { Wanted } from '../puzzle.ts';
import { isList, isRecord, listIn, textOf, valueAt, valuesIn } from './cells.ts';
import { BadFile, type Fields } from './fields.ts';
import { type Role, roleOf, stemOf } from './names.ts';

/** The `label` of a nested field is its whole path. The `value` is that in the first row. */
export type Column = { name: string; label: string; path: (string | number)[]; value: unknown };
export type Chosen = { numbers: Column[]; target?: Column; answer?: Column; id?: Column };
type Part = 'numbers' | 'target' | 'answer';

/** All that `solve --json` and `generate --solved` print. With nothing else beside it, `expression` is the answer. */
const OWN_FIELD = /^(row|id|numbers|target|value|distance|difficulty|expression|steps(\..*)?)$/;
const MOST_LISTED = 40;

export function chooseColumns(all: Column[], wanted: Wanted): Chosen {
  const stop = (cause: string): never => {
    const labels = all.slice(0, MOST_LISTED).map(({ label }) => quoted(label));
    throw new BadFile(`${cause} ${t().columnsSeen(all.length > MOST_LISTED ? [...labels, '…'] : labels)}`);
  };
  const one = <Found>(part: Part, [first, second]: Found[]): Found =>
    second ? stop(t().severalColumns[part]) : (first ?? stop(t().noColumn[part]));
  const flagged = (part: Part, name: string): Column => {
    const exact = all.filter(({ label }) => label === name);
    const found = exact[0] ? exact : all.filter((column) => sameName(column.name, name));
    return found[0] ? one(part, found) : stop(t().noSuchColumn(`--${part}-field`, quoted(name)));
  };
  let numbers = wanted.numbersField?.split(',').map((name) => flagged('numbers', name));
  let target = wanted.targetField ? flagged('target', wanted.targetField) : undefined;
  let answer = wanted.answerField ? flagged('answer', wanted.answerField) : undefined;
  const taken = [numbers, target, answer].flat();
  const free = all.filter((column) => !taken.includes(column));

  const targets = outermost(named(free, 'target'));
  if (wanted.target === undefined) target ??= one('target', targets);
  else if (targets[0]) throw new BadFile(t().targetColumnToo(quoted(targets[0].label)));
  numbers ??= one('numbers', numbersAmong(free));
  if (wanted.needsAnswer) answer ??= one('answer', answersAmong(free));
  const [id, otherId] = outermost(named(all, 'id'));
  return { numbers, target, answer, id: otherId ? undefined : id };
}

/** Each set of columns that is named as the numbers: one list, or a series such as n1, n2, n3. */
export function numbersAmong(all: Column[]): Column[][] {
  const holdsList = ({ value }: Column): boolean => isList(textOf(value));
  const top = all.filter(({ path }) => path.length === 1);
  const [tiles, parts] = [named(top, 'tile'), named(top, 'part')];
  const stems = [...new Set(tiles.map(({ name }) => stemOf(name)))].slice(0, MOST_LISTED);
  const series = stems.map((stem) => tiles.filter(({ name }) => stemOf(name) === stem));
  const wholes = outermost(named(all, 'numbers')).map((column) => [column]);
  const sets = [...wholes, ...series];
  // Beside a list, `tiles` may be a count and `f1` a score. The same list under two names is one.
  const lists = sets.filter((set) => set.some(holdsList));
  const distinct = new Map(lists.map((set) => [set.map(({ value }) => textOf(value)).join(), set]));
  const found = lists[0] ? [...distinct.values()] : wholes[0] || tiles.length + parts.length > 1 ? sets : [];
  const others = parts.filter(({ value }) => !(Number(textOf(value) || Number.NaN) <= TILE_COUNT.max));
  if (found[0]) return found.map((set) => all.filter((each) => set.includes(each) || others.includes(each)));
  if (parts.length > 1) return [parts];
  return outermost(named(all, 'puzzle').filter(holdsList)).map((column) => [column]);
}

/** A key must never be marked in place of a reply, so a rival counts at any depth, whatever it holds. */
function answersAmong(all: Column[]): Column[] {
  if (all.every(({ label }) => OWN_FIELD.test(label)))
    return all.filter(({ label }) => label === 'expression');
  const found = all.filter(({ name }) => roleOf(name) === 'answer');
  return found.filter(({ label }, at) => !found[at + 1]?.label.startsWith(`${label}.`));
}

function named(all: Column[], role: Role): Column[] {
  return all.filter(({ name, value }) => roleOf(name) === role && !isRecord(value));
}

/** A name is looked for within other fields only if the row itself lacks it. */
function outermost(found: Column[]): Column[] {
  const top = found.filter(({ path }) => path.length === 1);
  return top[0] ? top : found;
}

export function fieldsIn(row: unknown, { numbers, target, answer, id }: Chosen): Fields {
  const goal = target && valueAt(row, target.path);
  const ownId = id && valueAt(row, id.path);
  return {
    numbers: numbersIn(row, numbers),
    target: typeof goal === 'number' ? goal : target && cellAt(row, target),
    // A list of steps is an answer of several lines.
    answer: answer && cellAt(row, answer, '\n'),
    id: typeof ownId === 'number' || isSafeBigInt(ownId) ? Number(ownId) : textOf(ownId) || undefined,
  };
}

function numbersIn(row: unknown, columns: Column[]): Typed[] {
  const only = columns.length === 1 && columns[0];
  if (!only) return columns.flatMap((column) => valuesIn(cellAt(row, column)));
  const list = valueAt(row, only.path);
  return Array.isArray(list) && list.every(Number.isInteger) ? list : listIn(cellAt(row, only));
}

/** Parquet's integers are big ones, which JSON lacks. */
function isSafeBigInt(value: unknown): boolean {
  return typeof value === 'bigint' && Number.isSafeInteger(Number(value));
}

function cellAt(row: unknown, { path, label }: Column, separator?: string): string {
  const text = textOf(valueAt(row, path), separator);
  if (text === undefined) throw new BadInput(t().notOneValue(quoted(label)));
  return text;
}
