import { dot } from './statistics.ts';

const MAX_ROUNDS = 50;
const TOLERANCE = 1e-3;
const NUDGE = 1e-6;
/** Shortens the strides along directions that the data hardly decides. */
const DAMPING = 0.02;

/** Finds the parameters that minimise the sum of squared errors, by damped Gauss–Newton steps. */
export function leastSquares(errorsOf: (parameters: number[]) => number[], start: number[]): number[] {
  let parameters = start;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const errors = errorsOf(parameters);
    const slopes = parameters.map((value, index) =>
      errorsOf(parameters.with(index, value + NUDGE)).map(
        (error, row) => (error - (errors[row] ?? 0)) / NUDGE,
      ),
    );
    const stride = solveLinear(
      slopes.map((slope, row) => [
        ...slopes.map((other, column) => dot(slope, other) + (row === column ? DAMPING : 0)),
        dot(slope, errors),
      ]),
    );
    parameters = subtract(parameters, stride, 1);
    if (stride.every((change) => Math.abs(change) < TOLERANCE)) return parameters;
  }
  throw new Error(`The fit did not settle in ${MAX_ROUNDS} rounds.`);
}

/** Gaussian elimination on rows that end in their right-hand side. A positive definite system needs no pivoting. */
function solveLinear([first, ...others]: number[][]): number[] {
  if (!first) return [];
  const [pivot = 1, ...tail] = first;
  const rest = solveLinear(others.map(([head = 0, ...row]) => subtract(row, tail, head / pivot)));
  return [dot(tail, [...rest.map((value) => -value), 1]) / pivot, ...rest];
}

function subtract(from: number[], values: number[], times: number): number[] {
  return from.map((value, index) => value - times * (values[index] ?? 0));
}
