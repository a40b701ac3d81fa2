export type { Step } from './solver/arithmetic.ts';
export { generate } from './solver/dealing/generate.ts';
export type { Recipe } from './solver/dealing/recipe.ts';
export { type Grade, grade } from './solver/grading/grade.ts';
export { difficulty } from './solver/model/difficulty.ts';
export { explain } from './solver/model/explain.ts';
export { reachable } from './solver/search/reachable.ts';
export type { Options, Solution } from './solver/types.ts';
export { check, solutions, solve } from './solver/whole-or-fractions.ts';
