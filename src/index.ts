export type { Step } from './solver/arithmetic.ts';
export { generate } from './solver/dealing/generate.ts';
export type { Recipe } from './solver/dealing/recipe.ts';
export { check } from './solver/expression/check.ts';
export { difficulty } from './solver/model/difficulty.ts';
export { solutions } from './solver/model/solutions.ts';
export { reachable } from './solver/search/reachable.ts';
export { solve } from './solver/search/solve.ts';
export type { Options, Solution } from './solver/types.ts';
