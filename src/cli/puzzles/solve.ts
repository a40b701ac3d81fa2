import type { Answered } from '../../games/game.ts';
import { type Exact, formatSigns, formatStep, OPERATORS } from '../../solver/arithmetic.ts';
import { formatExpression, formatInAscii } from '../../solver/expression/format.ts';
import type { FractionOptions, Solution } from '../../solver/types.ts';
import { solutions, solve } from '../../solver/whole-or-fractions.ts';
import { BadInput } from '../../ui/terminal/bad-input.ts';
import { t } from './messages/index.ts';
import { jsonLine, printLines, styled } from './output.ts';
import { formatPuzzle, type Origin, type Puzzle, readSource, type SourceFlags } from './puzzle.ts';
import { type RuleFlags, readRules, requireCount } from './rules.ts';

type Flags = SourceFlags & RuleFlags & { all?: boolean; json?: boolean };
type Answer = Solution<Exact>;

/** Of a long file's answers, nobody reads more. */
const MOST_READ = 100;
const EXAMPLE = 'zihin solve 25 50 75 100 3 6 --target 952';

/** `zihin solve`. Throws `BadInput` for bad arguments; a file's bad lines only set the exit status. */
export async function runSolve(words: string[], flags: Flags): Promise<void> {
  const rules = readRules(flags);
  const source = readSource(words, flags, EXAMPLE);
  const shown: Answered[] = [];
  const isWatched = process.stdout.isTTY;
  const reply = (puzzle: Puzzle, origin?: Origin): string[] => {
    requireCount(puzzle, flags);
    const answers = answersTo(puzzle, rules, flags);
    if (isWatched && shown.length < MOST_READ)
      shown.push({ tiles: puzzle.numbers, target: puzzle.target, ways: answers });
    if (flags.json) return answers.map((answer) => asJson(puzzle, answer, origin));
    return origin ? answers.map((answer) => inBrief(puzzle, answer)) : inFull(answers, flags);
  };
  if ('path' in source) {
    const { replyToEach } = await import('./file/each-puzzle.ts');
    await replyToEach(source, t().solving, reply);
  } else await printLines(reply(source));
  if (isWatched) (await import('./note-shown.ts')).noteShown(shown);
}

/** Never empty: where there is no exact solution to list, it holds the closest answer. */
function answersTo({ numbers, target }: Puzzle, rules: FractionOptions, { all }: Flags): Answer[] {
  const exact = all ? solutions(numbers, target, rules) : [];
  try {
    return exact.length > 0 ? exact : [solve(numbers, target, rules)];
  } catch (error) {
    // The limits have been checked, which leaves only this to be out of range.
    if (!(error instanceof RangeError)) throw error;
    throw new BadInput(t().cannotUseAll(formatSigns(rules.ops ?? OPERATORS)));
  }
}

function asJson({ numbers, target }: Puzzle, answer: Answer, origin?: Origin): string {
  const { value, distance, steps } = answer;
  const expression = formatInAscii(answer);
  return jsonLine({ value, distance, steps, numbers, target, expression, row: origin?.row, id: origin?.id });
}

/** Each answer as an expression, with its steps below. */
function inFull(answers: Answer[], { all }: Flags): string[] {
  const { noExact, solutionCount } = t();
  const miss = answers.find(({ distance }) => distance !== 0);
  const summary = miss ? [noExact(miss.value, miss.distance)] : all ? [solutionCount(answers.length)] : [];
  return summary.concat(
    answers.flatMap((answer) => [
      ...(summary.length > 0 ? [''] : []),
      equation(answer),
      ...answer.steps.map((step) => `  ${formatStep(step)}`),
    ]),
  );
}

export function inBrief(puzzle: Puzzle, answer: Answer): string {
  return `${formatPuzzle(puzzle)}: ${equation(answer)}${answer.distance === 0 ? '' : t().away(answer.distance)}`;
}

function equation(answer: Answer): string {
  return styled('bold', `${formatExpression(answer)} = ${answer.value}`);
}
