export type { Step } from './games/numbers/arithmetic.ts';
export { check } from './games/numbers/solver/check.ts';
export { difficulty } from './games/numbers/solver/difficulty.ts';
export { reachable } from './games/numbers/solver/reachable.ts';
export { solutions } from './games/numbers/solver/solutions.ts';
export { solve } from './games/numbers/solver/solve.ts';
export type { Options, Solution } from './games/numbers/solver/types.ts';
