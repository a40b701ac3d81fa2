export const en = {
  noTiles: 'No numbers are given.',
  noTarget: 'No target is given.',
  badTile: (text: string, limit: number) =>
    `“${text}” is not a whole number from 1 to ${limit}, in digits only.`,
  badTarget: (text: string, limit: number) =>
    `The target “${text}” is not a whole number from 1 to ${limit}, in digits only.`,
  tileCount: (count: number, min: number, max: number) =>
    `${min} to ${max} numbers are needed, not ${count}.`,

  recipeFields: {
    preset: 'Recipe',
    size: 'Tiles',
    large: 'Large numbers',
    small: 'Small numbers',
    targets: 'Targets',
    ops: 'Operations',
    all: 'Use every number',
    level: 'Level',
  },
  badField: (field: string, text: string, wanted: string) =>
    `${field}: ${text ? `“${text}” will not do. ` : ''}Give ${wanted}.`,
  wantedOneOf: (choices: string) => `one of ${choices}`,
  wantedRange: (limit: number) => `a range such as 1-10, the smaller end first, within 1 to ${limit}`,
  wantedOps: 'at least one of + − × ÷',
  shortfall: (found: number, wanted: number, remedies: string[]) =>
    `${found > 0 ? `Only ${found} of the ${wanted} deals were` : 'No deal was'} found for this recipe. Try ${remedies.join(', or ')}.`,
  loosen: {
    count: 'asking for fewer',
    level: 'any level',
    useAll: 'letting tiles stay unused',
    ops: 'more operations',
    ranges: 'a wider range of targets or tiles',
  },
  problems: {
    empty: () => 'There is nothing to check.',
    noAnswer: () => 'The reply commits to no expression.',
    severalAnswers: () => 'The reply offers more than one answer.',
    replyTooLong: (length: number, limit: number) =>
      `The reply has ${length} characters; the limit is ${limit}.`,
    tooLong: (length: number, limit: number) =>
      `The expression has ${length} characters; the limit is ${limit}.`,
    unexpected: (text: string) => `“${text}” does not belong there.`,
    incomplete: () => 'A number is missing at the end.',
    brackets: () => 'The brackets do not match.',
    missingOperator: (before: string) => `An operation is missing before ${before}.`,
    notAllowed: (sign: string) => `${sign} is not allowed in this puzzle.`,
    unavailable: (number: string) => `${number} is not one of the numbers.`,
    overused: (number: string, available: number) =>
      `${number} can be used only ${available === 1 ? 'once' : `${available} times`}.`,
    negative: (step: string) => `${step} is negative; every result must be positive.`,
    zero: (step: string) => `${step} is zero; every result must be positive.`,
    remainder: (step: string) => `${step} is not a whole number.`,
    multiplyFirst: (step: string, better: string) =>
      `${step} is not a whole number. Multiply first: ${better}.`,
    byZero: (step: string) => `${step} divides by zero.`,
    loneMinus: () => 'A minus sign needs a number to subtract from.',
    unused: (numbers: string) => `Every number must be used. Left over: ${numbers}.`,
    tooLarge: (step: string) => `${step} is too large to work out exactly.`,
    wrongResult: (value: number | string, claimed: string) => `That makes ${value}, not ${claimed}.`,
  },
};
