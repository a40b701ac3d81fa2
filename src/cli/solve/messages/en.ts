export const en = {
  noExact: (value: number, distance: number) =>
    `No exact solution. The closest is ${value}, ${distance} away.`,
  away: (distance: number) => ` (${distance} away)`,
  solutionCount: (count: number) => (count === 1 ? '1 solution' : `${count} distinct solutions`),
  progress: (count: number) => `Solving… ${count} done`,

  noNumbers: 'Give the numbers and a target, as in: zihin solve 25 50 75 100 3 6 --target 952',
  noTarget: 'Give a target, as in: --target 952',
  fileAndPuzzle: 'Give either --file, or numbers and --target, but not both.',
  badNumber: (text: string, max: number) =>
    `Each number must be a whole number from 1 to ${max}, in digits only, not “${text}”.`,
  badTarget: (text: string, max: number) =>
    `The target must be a whole number from 1 to ${max}, in digits only, not “${text}”.`,
  tooMany: (count: number, max: number) => `There are ${count} numbers; the limit is ${max}.`,
  tooManyToList: (count: number, max: number) =>
    `There are ${count} numbers; with --all the limit is ${max}.`,

  notText: (path: string) => `“${path}” is not a text file. Save it as CSV.`,
  noPuzzles: (path: string) =>
    `There are no puzzles in “${path}”. Each line needs the numbers, then the target.`,
  atLine: (line: number, message: string) => `Line ${line}: ${message}`,
  incomplete: 'A puzzle needs at least one number and a target.',
  tooLong: 'This line is too long to be a puzzle.',
  extraCells: (cells: number, columns: number) =>
    `There are ${cells} values, but the header has ${columns} columns.`,
  assumedTarget: (name: string) => `No column is called “target”, so “${name}” is taken for it.`,
  ignoredColumn: (name: string) => `The column “${name}” is ignored. If it holds tiles, call it “number”.`,
};
