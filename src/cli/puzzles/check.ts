import { type Exact, formatStep } from '../../solver/arithmetic.ts';
import type { Worked } from '../../solver/expression/read.ts';
import { t as solverWords } from '../../solver/messages/index.ts';
import { readAnswer, resultOf } from '../../solver/whole-or-fractions.ts';
import { BadInput } from '../../ui/terminal/bad-input.ts';
import { t } from './messages/index.ts';
import { printLines, styled } from './output.ts';
import { formatPuzzle, type Puzzle, readSource, type SourceFlags } from './puzzle.ts';
import { type RuleFlags, readRules, requireCount } from './rules.ts';

type Flags = SourceFlags & RuleFlags & { answer?: string; json?: boolean };

const EXAMPLE = "zihin check 25 4 7 --target 107 --answer '25*4+7'";

/** `zihin check`. The exit status is 1 if an answer is wrong, unless a bad line has made it 2. */
export async function runCheck(words: string[], flags: Flags): Promise<void> {
  const rules = readRules(flags);
  const source = readSource(words, flags, EXAMPLE);
  const tally = { right: 0, all: 0 };
  const reply = (puzzle: Puzzle, answer: string): string[] => {
    requireCount(puzzle, flags);
    const read = readAnswer(puzzle.numbers, answer, rules);
    const correct = read.ok && read.value.value === puzzle.target;
    tally.all++;
    if (correct) tally.right++;
    // Copying the result with a spread would raise a long file's peak memory by a quarter.
    if (flags.json) return [JSON.stringify(Object.assign(resultOf(read), { correct }))];
    const verdict = correct
      ? styled('green', t().correct)
      : `${styled('red', t().wrong)} ${why(read, puzzle)}`;
    if ('path' in source) return [`${formatPuzzle(puzzle)}: ${verdict}`];
    return [verdict, ...(read.ok ? read.value.steps : []).map((step) => `  ${formatStep(step)}`)];
  };

  if ('path' in source) {
    if (flags.answer !== undefined) throw new BadInput(t().fileAndAnswer);
    const { replyToEach } = await import('./file/each-puzzle.ts');
    await replyToEach(source, { needsAnswer: true, progress: t().checking, reply });
    if (process.stderr.isTTY) process.stderr.write(`${t().tally(tally.right, tally.all)}\n`);
  } else {
    if (flags.answer === undefined) throw new BadInput(t().noAnswer);
    await printLines(reply(source, flags.answer));
  }
  if (tally.right < tally.all) process.exitCode ||= 1;
}

function why(read: Worked<Exact>, { target }: Puzzle): string {
  const words = solverWords();
  return read.ok ? words.problems.wrongResult(read.value.value, String(target)) : read.reason.describe(words);
}
