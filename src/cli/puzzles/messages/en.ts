import type { Exact } from '../../../solver/arithmetic.ts';

export const en = {
  noExact: (value: Exact, distance: Exact) => `No exact solution. The closest is ${value}, ${distance} away.`,
  away: (distance: Exact) => ` (${distance} away)`,
  solutionCount: (count: number) => (count === 1 ? '1 solution' : `${count} distinct solutions`),
  correct: 'Correct.',
  wrong: 'Wrong.',
  tally: (right: number, all: number) => `${right} of ${all} correct.`,
  solving: (count: number) => `Solving… ${count} done`,
  checking: (count: number) => `Checking… ${count} done`,
  dealing: (count: number) => `Dealing… ${count} done`,

  noNumbers: (example: string) => `Give the numbers and a target, as in: ${example}`,
  noTarget: 'Give a target, as in: --target 952',
  noAnswer: "Give the answer, as in: --answer '25*4+7'",
  fileAndPuzzle: 'Give either --file or numbers, but not both.',
  fileAndAnswer: 'Give either --file or --answer, but not both.',
  badOps: (text: string) => `--ops takes one or more of + - * /, in quotes, not “${text}”.`,
  badCount: (text: string, max: number) => `--count must be a whole number from 1 to ${max}, not “${text}”.`,
  badSeed: (text: string) => `--seed must be a whole number of up to 15 digits, not “${text}”.`,
  cannotUseAll: (signs: string) => `These numbers cannot all be used with ${signs} alone.`,
  tooManyWith: (count: number, flag: string, max: number) =>
    `There are ${count} numbers; with ${flag} the limit is ${max}.`,

  notText: (path: string) => `“${path}” is not a text file. Save it as CSV.`,
  noPuzzles: (path: string) =>
    `There are no puzzles in “${path}”. Each line needs the numbers, then the target.`,
  atLine: (line: number, message: string) => `Line ${line}: ${message}`,
  incomplete: 'A puzzle needs at least one number and a target.',
  tooLong: 'This line is too long to be a puzzle.',
  extraCells: (cells: number, columns: number) =>
    `There are ${cells} values, but the header has ${columns} columns.`,
  tooDeep: (levels: number) => `This JSON is nested more than ${levels} levels deep.`,
  badJson: 'This is not one whole JSON object.',
  noNumbersField: 'There is no field called “numbers” or “nums”.',
  whichAnswer: (names: string[]) =>
    `The answers may be under “${names.join('” or “')}”. Call the one to check “answer”.`,
  noAnswerField: 'There is no field called “answer”.',
  noAnswerColumn: 'No column is called “answer”. Start the file with a header such as: numbers,target,answer',
  noTargetColumn: 'No column is called “target”. Name one so, or give the target with --target.',
  targetColumnToo: (name: string) => `The file has its own targets, under “${name}”. Leave out --target.`,
  targetOnLineToo: 'The file’s lines have their own targets. Leave out --target.',
  gaveUp: (count: number) => `Stopped, since none of the first ${count} puzzles could be read.`,
  causes: {
    json: "JSON must have one object on each line, as `jq -c '.[]'` writes it.",
    answer: 'Call the field with the answer “answer”.',
    numbers: 'If the numbers are nested deeper, bring them to the top, as with jq.',
    target: 'They seem to have no target: give one with --target.',
    layout:
      'They seem to hold more than numbers and a target: name the columns in a header, with “numbers” and “target” among them.',
  },

  lastIsTarget:
    'The last number of each line is taken for its target. If it is one more tile, give the target with --target.',
  firstIsTile:
    'The cell before the list of numbers is taken for one more of them. If it is a label, add a header such as: id,numbers,target',
  leftOutBesideList:
    'Only the list of numbers and the cell after it are read. To read other cells, name the columns in a header.',
  skippedComment: 'Lines that start with # are skipped. If #1 is an id, add a header that starts with “id”.',
  assumedAnswer: (name: string) => `Nothing is called “answer”, so “${name}” is checked.`,
  assumedTiles: (names: string[]) =>
    `No column is called “numbers”, so “${names.join('”, “')}” are taken for them.`,
  assumedTarget: (name: string) => `No column is called “target”, so “${name}” is taken for it.`,
  ignoredColumn: (name: string) =>
    `The column “${name}” is ignored. If it holds tiles, call all their columns n1, n2 and so on.`,
};
