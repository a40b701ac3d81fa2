/**
 * The solver's inner loops. Their time goes mostly on mispredicted branches, so they write every value
 * and then add a condition to the position, where an `if` would be plainer.
 */

/** A stretch of an array of values. */
export type Span = { start: number; end: number };

/** 1 for an operation that is allowed, and 0 for one that is not. */
export type Allowed = { add: number; subtract: number; multiply: number; divide: number };

/** Much faster than `%` on doubles, and exact: a quotient of safe integers never rounds to a whole number. */
export function isWhole(quotient: number): boolean {
  return Math.floor(quotient) === quotient;
}

/** Whether a number may be the result of a step. */
export function isLegal(value: number): boolean {
  return value > 0 && value <= Number.MAX_SAFE_INTEGER && isWhole(value);
}

/** Writes the result of every step between a value of one span and a value of another. Returns where it stopped. */
export function writeResults(
  values: Float64Array,
  first: Span,
  second: Span,
  from: number,
  allowed: Allowed,
): number {
  const { add, subtract, multiply, divide } = allowed;
  const { start, end } = second;
  let next = from;
  for (let i = first.start; i < first.end; i++) {
    const a = values[i]!;
    for (let j = start; j < end; j++) {
      const b = values[j]!;
      const quotient = a > b ? a / b : b / a;
      values[next] = a + b;
      next += add;
      values[next] = a * b;
      next += multiply;
      values[next] = Math.abs(a - b);
      next += subtract & +(a !== b);
      values[next] = quotient;
      next += divide & +isWhole(quotient);
    }
  }
  return next;
}

/** Fibonacci hashing: the top bits of the product are the well-mixed ones. */
export function hash(value: number, mask: number): number {
  return Math.imul(value, 0x9e3779b1) >>> Math.clz32(mask);
}
