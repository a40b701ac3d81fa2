import { conjugateGradient } from 'fmin/src/conjugateGradient.js';
import { CholeskyDecomposition, inverse, Matrix } from 'ml-matrix';

/** A part of the loss at a point. It adds its derivatives to the gradient. */
export type Loss = (point: Float64Array, gradient: Float64Array) => number;

const PASS = { maxIterations: 15 };
const MOST_PASSES = 20;
/** The length of the gradient at which a fit has converged, in the units of `axesAt`. */
const TOLERANCE = 1e-3;

/** The point at which the sum of the losses is least. It throws rather than stop short. */
export function minimise(losses: Loss[], start: number[]): number[] {
  let origin = start;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const axes = axesAt(origin, losses);
    const pointAt = (move: number[]): number[] =>
      Matrix.rowVector(move).mmul(axes).addRowVector(origin).to1DArray();
    const total = (move: number[], slopes: number[]): number => {
      const [point, gradient] = [new Float64Array(pointAt(move)), new Float64Array(move.length)];
      const value = losses.reduce((sum, loss) => sum + loss(point, gradient), 0);
      Object.assign(slopes, axes.mmul(Matrix.columnVector(gradient)).to1DArray());
      return value;
    };
    const { x, fxprime } = conjugateGradient(total, Array(start.length).fill(0), PASS);
    origin = pointAt(x);
    if (Math.hypot(...fxprime) < TOLERANCE) return origin;
  }
  throw new Error('The fit did not converge.');
}

/**
 * Directions along which the losses' gradients are uncorrelated, each about one standard error long.
 * The features overlap so much that a search along their own axes would take many minutes.
 */
function axesAt(point: number[], losses: Loss[]): Matrix {
  const gradients = losses.map((loss) => {
    const gradient = new Float64Array(point.length);
    loss(new Float64Array(point), gradient);
    return gradient;
  });
  const spread = new Matrix(gradients).gram().add(Matrix.eye(point.length));
  return inverse(new CholeskyDecomposition(spread).lowerTriangularMatrix);
}
