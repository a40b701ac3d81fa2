import { printable } from '../../core/text.ts';
import { splitList } from '../../solver/dealing/read-deal.ts';
import { BadInput } from '../../ui/terminal/bad-input.ts';
import { answersTo, asJson, inBrief, inFull } from './answer.ts';
import { t } from './messages/index.ts';
import { Output } from './output.ts';
import { readPuzzle } from './puzzle.ts';
import { PuzzleReader } from './puzzle-reader.ts';

type SolveOptions = { target?: string; all?: boolean; json?: boolean; file?: string };

/** `zihin solve`. Throws `BadInput` for bad arguments; a file's bad lines only set the exit status. */
export async function runSolve(numbers: string[], options: SolveOptions): Promise<void> {
  if (options.file === undefined) return solveOne(numbers.flatMap(splitList), options);
  if (numbers.length > 0 || options.target !== undefined) throw new BadInput(t().fileAndPuzzle);
  return solveFile(options.file, options);
}

async function solveOne(numbers: string[], { target, all = false, json }: SolveOptions): Promise<void> {
  if (numbers.length === 0) throw new BadInput(t().noNumbers);
  if (target === undefined) throw new BadInput(t().noTarget);
  const answers = answersTo(readPuzzle(numbers, target), all);
  await new Output().print(json ? asJson(answers) : inFull(answers, all));
}

async function solveFile(path: string, { all = false, json }: SolveOptions): Promise<void> {
  // The detector of encodings is slow to load, and a single puzzle has no use for it.
  const { linesOf } = await import('./lines.ts');
  const output = new Output();
  const reader = new PuzzleReader((message) => output.complain(message));
  // Progress would get in the way of someone typing puzzles.
  const typed = path === '-' && process.stdin.isTTY;
  let [lineNumber, done] = [0, 0];
  try {
    for await (const line of linesOf(path)) {
      lineNumber++;
      try {
        const puzzle = reader.read(line);
        if (!puzzle) continue;
        const answers = answersTo(puzzle, all);
        if (!(await output.print(json ? asJson(answers) : inBrief(puzzle, answers)))) return;
      } catch (error) {
        if (!(error instanceof BadInput)) throw error;
        output.complain(t().atLine(lineNumber, error.message));
        process.exitCode = 2;
      }
      done++;
      if (!typed) output.showProgress(done);
    }
  } finally {
    output.clearProgress();
  }
  if (done === 0) throw new BadInput(t().noPuzzles(printable(path)));
}
