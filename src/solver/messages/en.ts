export const en = {
  noTiles: 'No numbers are given.',
  noTarget: 'No target is given.',
  badTile: (text: string, limit: number) => `“${text}” is not a whole number from 1 to ${limit}.`,
  badTarget: (text: string, limit: number) =>
    `The target “${text}” is not a whole number from 1 to ${limit}.`,
  tileCount: (count: number, min: number, max: number) =>
    `${min} to ${max} numbers are needed, not ${count}.`,

  empty: 'There is nothing to check.',
  tooLong: (length: number, limit: number) =>
    `The expression has ${length} characters; the limit is ${limit}.`,
  unexpected: (text: string) => `“${text}” does not belong there.`,
  incomplete: 'A number is missing at the end.',
  brackets: 'The brackets do not match.',
  missingOperator: (before: string) => `An operation is missing before ${before}.`,
  unavailable: (number: string) => `${number} is not one of the numbers.`,
  overused: (number: number, available: number) =>
    `${number} can be used only ${available === 1 ? 'once' : `${available} times`}.`,
  negative: (step: string) => `${step} is negative; every result must be positive.`,
  zero: (step: string) => `${step} is zero; every result must be positive.`,
  remainder: (step: string) => `${step} is not a whole number.`,
  tooLarge: (step: string) => `${step} is too large to work out exactly.`,
  wrongResult: (value: number, claimed: string) => `That makes ${value}, not ${claimed}.`,
};
