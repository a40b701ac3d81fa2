// The package's main file exports nothing to an ES module, and it has no types.
declare module 'fmin/src/conjugateGradient.js' {
  /** `loss` fills in its gradient. The search ends at a gradient no longer than 0.00001, or after `maxIterations`. */
  export function conjugateGradient(
    loss: (point: number[], gradient: number[]) => number,
    initial: number[],
    options: { maxIterations: number },
  ): { x: number[]; fxprime: number[] };
}
