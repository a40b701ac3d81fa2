// An answer as it was written. Nothing here knows the puzzle's numbers or rules.

/** `100 = 25 × 4 = 50 × 2` has the `heading` 100, then a `sum`, then one side that is `equal` to it. */
export type Line = {
  heading?: string;
  sum: Sum;
  equal: Sum[];
  /** The number that opens the next line, if only a space comes before it: `25 × 4 = 100 100 + 7`. */
  next?: string;
};

export type Sum = [Term, ...Term[]];
type Term = { minus: boolean; factors: Factors };

/** The first factor's `op` is `*`. */
export type Factors = [Factor, ...Factor[]];
export type Factor = { op: '*' | '/'; operand: Operand };

/** It is `signed` if a minus follows an operation: `3 × −4`. A line such as `+ 7` opens with the `previous` result. */
export type Operand =
  | { kind: 'number'; digits: string; signed: boolean }
  | { kind: 'bracket'; sum: Sum; signed: boolean }
  | { kind: 'previous' };

/** The values that the first factor, and the first two, could stand for: `8/3 × 6` starts with 8 or with 8/3. */
export function valuesAtStart([first, second]: readonly Factor[], minus = false): string[] {
  if (first?.operand.kind !== 'number') return [];
  const whole = `${minus ? '-' : ''}${first.operand.signed ? '-' : ''}${first.operand.digits}`;
  const below = second?.op === '/' ? second.operand : undefined;
  return below?.kind === 'number' && !below.signed ? [whole, `${whole}/${below.digits}`] : [whole];
}

export function numbersIn(sum: Sum, numbers: number[] = []): number[] {
  for (const { factors } of sum) {
    for (const { operand } of factors) {
      if (operand.kind === 'bracket') numbersIn(operand.sum, numbers);
      else numbers.push(estimateOf(operand));
    }
  }
  return numbers;
}

/** What a sum comes to in rounded arithmetic, with no rule. */
export function estimate(sum: Sum): number {
  let total = 0;
  for (const { minus, factors } of sum) {
    let product = minus ? -1 : 1;
    for (const { op, operand } of factors)
      product = op === '*' ? product * estimateOf(operand) : product / estimateOf(operand);
    total += product;
  }
  return total;
}

export function estimateOf(operand: Operand): number {
  if (operand.kind === 'previous') return Number.NaN;
  const size = operand.kind === 'bracket' ? estimate(operand.sum) : Number(operand.digits);
  return operand.signed ? -size : size;
}
