import { styleText } from 'node:util';
import { formatStep } from '../../solver/arithmetic.ts';
import { formatExpression } from '../../solver/expression/format.ts';
import { LIMITS } from '../../solver/limits.ts';
import { solutions } from '../../solver/model/solutions.ts';
import { solve } from '../../solver/search/solve.ts';
import type { Solution } from '../../solver/types.ts';
import { BadInput } from '../../ui/terminal/bad-input.ts';
import { t } from './messages/index.ts';
import type { Puzzle } from './puzzle.ts';

/** Never empty: where there is no exact solution to list, it holds the closest answer. */
export function answersTo({ numbers, target }: Puzzle, all: boolean): Solution[] {
  if (all && numbers.length > LIMITS.listCount) {
    throw new BadInput(t().tooManyToList(numbers.length, LIMITS.listCount));
  }
  const exact = all ? solutions(numbers, target) : [];
  return exact.length > 0 ? exact : [solve(numbers, target)];
}

export function asJson(answers: Solution[]): string[] {
  return answers.map((answer) => JSON.stringify(answer));
}

/** Each answer as an expression, with its steps below. */
export function inFull(answers: Solution[], all: boolean): string[] {
  const { noExact, solutionCount } = t();
  const miss = answers.find(({ distance }) => distance > 0);
  const summary = miss ? [noExact(miss.value, miss.distance)] : all ? [solutionCount(answers.length)] : [];
  return summary.concat(
    answers.flatMap((answer) => [
      ...(summary.length > 0 ? [''] : []),
      bold(equation(answer)),
      ...answer.steps.map((step) => `  ${formatStep(step)}`),
    ]),
  );
}

/** One line an answer, each naming its puzzle. */
export function inBrief({ numbers, target }: Puzzle, answers: Solution[]): string[] {
  return answers.map((answer) => {
    const miss = answer.distance > 0 ? t().away(answer.distance) : '';
    return `${numbers.join(' ')} → ${target}: ${bold(equation(answer))}${miss}`;
  });
}

function equation(answer: Solution): string {
  return `${formatExpression(answer)} = ${answer.value}`;
}

function bold(text: string): string {
  return process.stdout.isTTY && !process.env.NO_COLOR && process.stdout.hasColors()
    ? styleText('bold', text)
    : text;
}
