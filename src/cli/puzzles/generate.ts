import { freshSeed } from '../../core/random.ts';
import { quoted } from '../../core/text.ts';
import { dealsOf } from '../../solver/dealing/deals.ts';
import { randomOf } from '../../solver/dealing/generate.ts';
import { readWhole } from '../../solver/dealing/read-deal.ts';
import { readRecipe } from '../../solver/dealing/read-recipe.ts';
import type { FullRecipe } from '../../solver/dealing/recipe.ts';
import { describeShortfall } from '../../solver/dealing/shortfall.ts';
import { formatInAscii } from '../../solver/expression/format.ts';
import { LIMITS } from '../../solver/limits.ts';
import { t as solverWords } from '../../solver/messages/index.ts';
import { difficulty } from '../../solver/model/difficulty.ts';
import { solve } from '../../solver/whole-or-fractions.ts';
import { BadInput } from '../../ui/terminal/bad-input.ts';
import { t } from './messages/index.ts';
import { Output } from './output.ts';
import { formatPuzzle, type Puzzle } from './puzzle.ts';
import { readOpsFlag } from './rules.ts';
import { inBrief } from './solve.ts';

type TextFlag = 'preset' | 'level' | 'tiles' | 'large' | 'small' | 'target' | 'ops' | 'count' | 'seed';
type Flags = Partial<Record<TextFlag, string>> & {
  useAll?: boolean;
  fractions?: boolean;
  solved?: boolean;
  json?: boolean;
};

/** `zihin generate`: the deals of the library's `generate`. It prints all that were asked for, or none. */
export async function runGenerate(flags: Flags): Promise<void> {
  const recipe = recipeOf(flags);
  const wanted = readWhole(flags.count ?? '1', LIMITS.deals);
  if (!wanted) throw new BadInput(t().badCount(quoted(flags.count ?? ''), LIMITS.deals));
  const output = new Output(t().dealing);
  const lines: string[] = [];
  for (const { tiles, target } of dealsOf(recipe, randomOf(seedOf(flags)))) {
    if (lines.push(lineFor({ numbers: tiles, target }, recipe, flags)) === wanted) break;
    output.showProgress(lines.length);
  }
  const found = lines.length;
  if (found === wanted) output.add(lines);
  await output.end();
  if (found < wanted) throw new BadInput(describeShortfall({ recipe, found, wanted }, solverWords()));
}

function lineFor(
  puzzle: Puzzle,
  { useAll, ops, fractions = false }: FullRecipe,
  { solved, json }: Flags,
): string {
  if (!solved) return json ? JSON.stringify(puzzle) : formatPuzzle(puzzle);
  const { numbers, target } = puzzle;
  const answer = solve(numbers, target, { useAll, ops, fractions });
  const rating = difficulty(numbers, target, { useAll, ops });
  // The model knows only whole numbers, and takes a deal that needs a fraction for one with no solution.
  const known = rating === 1 && answer.distance === 0 ? undefined : rating;
  if (!json) return inBrief(puzzle, answer) + (known === undefined ? '' : t().difficulty(known.toFixed(2)));
  return JSON.stringify({
    ...puzzle,
    expression: formatInAscii(answer),
    distance: answer.distance,
    difficulty: known,
  });
}

function recipeOf({ preset, level, tiles, large, small, target, ops, useAll, fractions }: Flags): FullRecipe {
  const recipe = readRecipe({
    preset,
    level,
    large,
    small,
    size: tiles,
    targets: target,
    ops: ops === undefined ? undefined : readOpsFlag(ops).join(''),
    all: useAll ? '1' : undefined,
  });
  if (!recipe.ok) throw new BadInput(recipe.reason.message);
  return { ...recipe.value, fractions };
}

function seedOf({ seed }: Flags): number {
  if (seed === undefined) return freshSeed();
  if (/^-?\d+$/.test(seed) && Number.isSafeInteger(Number(seed))) return Number(seed);
  throw new BadInput(t().badSeed(quoted(seed)));
}
