import type { Exact } from '../../../solver/arithmetic.ts';

export const en = {
  noExact: (value: Exact, distance: Exact) => `No exact solution. The closest is ${value}, ${distance} away.`,
  away: (distance: Exact) => ` (${distance} away)`,
  solutionCount: (count: number) => (count === 1 ? '1 solution' : `${count} distinct solutions`),
  correct: 'Correct.',
  wrong: 'Wrong.',
  unanswered: 'No answer.',
  unreadable: 'Unreadable.',
  tally: (right: number, all: number, percent: number) => `${right} of ${all} correct (${percent}%).`,
  badRows: (count: number) => `Bad rows, which are not counted: ${count}.`,
  difficulty: (rating: string) => ` (difficulty ${rating})`,
  solving: (count: number) => `Solving… ${count} done`,
  checking: (count: number) => `Checking… ${count} done`,
  dealing: (count: number) => `Dealing… ${count} done`,

  noNumbers: (example: string) => `Give the numbers and a target, as in: ${example}`,
  noTarget: 'Give a target, as in: --target 952',
  noAnswer: "Give the answer, as in: --answer '25*4+7'",
  fileAndPuzzle: 'Give either --file or numbers, but not both.',
  fileAndAnswer: 'Give either --file or --answer, but not both.',
  twoTargets: 'Give either --target or --target-field, but not both.',
  onlyWithFile: '--encoding and the flags that name a field need --file.',
  badOps: (text: string) => `--ops takes one or more of + - * /, in quotes, not “${text}”.`,
  badCount: (text: string, max: number) => `--count must be a whole number from 1 to ${max}, not “${text}”.`,
  badSeed: (text: string) => `--seed must be a whole number of up to 15 digits, not “${text}”.`,
  cannotUseAll: (signs: string) => `These numbers cannot all be used with ${signs} alone.`,
  tooManyWith: (count: number, flag: string, max: number) =>
    `There are ${count} numbers; with ${flag} the limit is ${max}.`,

  notText: (path: string) => `“${path}” is not a text file. Save it as CSV, JSON or Parquet.`,
  badParquet: (path: string) =>
    `“${path}” cannot be read as Parquet, which must be a whole file and not a pipe.`,
  badDocument: 'This is neither one whole JSON document, nor one JSON object on each line.',
  tooLarge: (limit: number) =>
    `A line or a JSON document may have ${limit} characters. Give one record a line, as jq -c writes them.`,
  severalLists: (names: string[]) =>
    `There are several lists of records: “${names.join('”, “')}”. Take one out, as with jq.`,
  noPuzzles: (path: string) =>
    `There are no puzzles in “${path}”. Each line needs the numbers, then the target.`,

  noColumn: {
    numbers: 'No column is named as the numbers. Name it with --numbers-field.',
    target:
      'No column is named as the target. Name it with --target-field, or give the target with --target.',
    answer: 'No column is named as the answer to check. Name it with --answer-field.',
  },
  severalColumns: {
    numbers: 'More than one column could be the numbers. Choose with --numbers-field.',
    target: 'More than one column could be the target. Choose with --target-field.',
    answer: 'More than one column could be the answer to check. Choose with --answer-field.',
  },
  noSuchColumn: (flag: string, name: string) => `${flag} names “${name}”, which is not there.`,
  columnsSeen: (names: string[]) => `The columns are “${names.join('”, “')}”.`,
  noHeader: (cells: string[]) =>
    `No header says what “${cells.join('”, “')}” are. Add one, or give their places, counted from 1, with --numbers-field, --target-field and, for check, --answer-field.`,
  targetColumnToo: (name: string) => `The file has its own targets, under “${name}”. Leave out --target.`,
  targetOnLineToo: 'The file’s lines have their own targets. Leave out --target.',

  atLine: (line: number, message: string) => `Line ${line}: ${message}`,
  atRow: (row: number, message: string) => `Row ${row}: ${message}`,
  incomplete: 'A puzzle needs at least one number and a target.',
  tooLong: 'This line is too long to be a puzzle.',
  undecoded:
    'This line does not decode. Name the file’s encoding with --encoding, such as windows-1252 or gbk.',
  emptyCell: (place: number) => `Cell ${place} is empty, though other rows have a value there.`,
  extraCells: (cells: number, columns: number) => `There are ${cells} values, but only ${columns} columns.`,
  notOneValue: (name: string) =>
    `“${name}” holds other fields or lists. Give the whole path to the one to read.`,
  tooDeep: (levels: number) => `This JSON is nested more than ${levels} levels deep.`,
  badJson: 'This is not one whole JSON object.',
  gaveUp: (count: number) =>
    `Stopped, since none of the first ${count} puzzles could be read. If they hold more than numbers and a target, name the columns in a header. If they have no target, give one with --target.`,

  lastIsTarget:
    'The last number of each line is taken for its target. If it is one more tile, give the target with --target.',
};
